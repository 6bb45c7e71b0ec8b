import type { Bilingual } from "~/i18n/locale";

export const SHIPPING_POLICY: Bilingual = {
  en: `
How {shopName} delivers, what it costs, and how to cancel an order, return an item or get a refund.

## Where and when
We deliver in the cities offered at checkout. You can have an order brought to your own address, send it as a gift, or pick it up from a [branch](/branches).

You choose the day, up to {daysAhead} days ahead, and an available time slot, in Riyadh time. Follow its progress at [Track your order](/track-order).

## Fees
{freeDelivery} Pickup is free.

## Delivering a gift
We need the recipient's name and mobile number. If you do not have their address, they get a private link where they can give it, move the time slot or decline the gift. That address is never shown to you.

## If nobody is there
Please check the address and mobile number before you order. If we cannot hand the order over, we get in touch to arrange another attempt.

## If we are late
We tell you when we expect a delay. Under the E-Commerce Law, if we have not delivered within 15 days of your order, or by another date agreed with you, you may cancel for a full refund, unless the delay was caused by force majeure.

## Cancelling
While an order is pending, you can cancel it from [My orders](/profile/my-orders). After that, [contact us](/contact-us) as soon as you can, as we may have started preparing it.

## Returns
You may return goods within 7 days of receiving them if you have not used them. You pay the cost of sending them back, unless we agree otherwise. Unless they are defective, these cannot be returned:
- Goods that spoil quickly, such as fresh flowers and food.
- Goods made or personalised to your request.

## Damaged or wrong items
If something arrives damaged, defective or not as ordered, [contact us](/contact-us) promptly with your order number, and keep a photo if you can. We replace it or refund you, at no cost to you. This covers flowers and personalised items too.

## Refunds
When a paid order is cancelled or a return is accepted, we refund you the way you paid, or by bank transfer if you paid in cash. How soon the money appears depends on your bank or payment provider.

## Complaints
Send your complaint through [Contact us](/contact-us), with your order number. If our answer does not satisfy you, you may take it to the Ministry of Commerce.
`,
  ar: `
كل ما تحتاج إلى معرفته عن التوصيل ورسومه في {shopName}، وعن إلغاء الطلب وإرجاع المنتجات واسترداد المبالغ.

## أين نوصل ومتى؟
نوصل إلى المدن التي تظهر لك عند إتمام الطلب. ولك أن تستلم طلبك على عنوانك، أو ترسله هدية، أو تستلمه من أحد [فروعنا](/branches).

تختار اليوم الذي يناسبك حتى {daysAhead} يومًا مقدمًا، وإحدى الفترات المتاحة بتوقيت الرياض، ثم تتابع حالته من صفحة [تتبّع طلبك](/track-order).

## الرسوم
{freeDelivery} والاستلام من الفرع بلا رسوم.

## توصيل الهدايا
نحتاج إلى اسم المستلم ورقم جواله. وإن لم يكن عنوانه لديك أرسلنا إليه رابطًا خاصًا يُدخل منه العنوان أو يغيّر الموعد أو يعتذر عن قبول الهدية، ولا يظهر لك العنوان الذي يُدخله.

## إذا تعذّر التسليم
نرجو التأكد من العنوان ورقم الجوال قبل تأكيد الطلب. وإن لم نتمكن من التسليم تواصلنا معك لترتيب محاولة أخرى.

## إذا تأخرنا
نبلغك بأي تأخير نتوقعه. ووفق نظام التجارة الإلكترونية، يحق لك إلغاء الطلب واسترداد كامل المبلغ إذا لم نسلّمه خلال 15 يومًا من تاريخه أو في موعد آخر اتفقنا عليه، ما لم يكن التأخير بسبب قوة قاهرة.

## إلغاء الطلب
ما دام طلبك قيد المراجعة فيمكنك إلغاؤه من [طلباتي](/profile/my-orders). وبعد ذلك [تواصل معنا](/contact-us) في أقرب وقت، فقد نكون بدأنا تجهيزه.

## الاسترجاع
يحق لك إرجاع المنتج خلال 7 أيام من استلامه ما لم تستخدمه، وتكون تكلفة الإرجاع عليك ما لم نتفق على غير ذلك. ويُستثنى ما يلي إلا إذا كان به عيب:
- المنتجات سريعة التلف، كالورد الطبيعي والأطعمة.
- المنتجات المصنوعة أو المخصّصة حسب طلبك.

## إذا وصلك منتج تالف أو مختلف
إن وصلك منتج تالف أو معيب أو مخالف لما طلبت فبادر إلى [التواصل معنا](/contact-us) برقم الطلب، واحتفظ بصورة له إن أمكن. نستبدله أو نعيد إليك قيمته دون أي تكلفة عليك، ويشمل ذلك الورد والمنتجات المخصّصة.

## استرداد المبلغ
عند إلغاء طلب مدفوع أو قبول الإرجاع نعيد المبلغ بالطريقة التي دفعت بها، أو بتحويل بنكي إن كان الدفع نقدًا. وتختلف مدة وصوله بحسب البنك أو مزوّد الدفع.

## الشكاوى
أرسل شكواك مع رقم الطلب من صفحة [تواصل معنا](/contact-us). وإن لم يُرضِك ردّنا فلك أن ترفعها إلى وزارة التجارة.
`,
};
