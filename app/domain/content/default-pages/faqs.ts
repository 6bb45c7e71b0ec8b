import type { Bilingual } from "~/i18n/locale";

export const FAQS: Bilingual = {
  en: `
Short answers about ordering, sending a gift, paying and delivery at {shopName}.

## When will my order arrive?
On the day and in the time slot you pick at checkout, up to {daysAhead} days ahead. All times are Riyadh time.

## How much is delivery?
{freeDelivery}

## Can I pick up my order?
Yes, and it is free. Choose one of our [branches](/branches) and a time at checkout.

## Do prices include VAT?
Yes. Every price includes VAT at {vatRate}.

## Can I send a gift without knowing the address?
Yes. Give us the recipient's name and mobile number. They get a private link where they can give their address, move the time slot or decline the gift. That address is never shown to you.

## Can I send a gift anonymously?
Yes. Choose to hide your name at checkout, and leave it out of your card message.

## What can I add to a gift?
A [card](/cards) with your message, a link, a video and add-ons. The recipient opens the video by scanning a QR code on the card.

## How can I pay?
With any method offered at checkout. Gifts cannot be paid for in cash. If you choose bank transfer, pay within 24 hours, or before your time slot starts if that is sooner; otherwise the order is cancelled.

## What if a flower is unavailable?
You decide when you order: we substitute a similar flower, ask you first, or cancel the order.

## Where is my order?
Sign in and open [Track your order](/track-order) to see how far it has come.

## Can I cancel my order?
While it is pending, cancel it yourself from [My orders](/profile/my-orders). After that, [contact us](/contact-us) as soon as you can.

## Can I return something?
You can return unused goods within 7 days of receiving them. Fresh flowers, food and personalised items can be returned only if they are defective. See [Delivery and returns](/shipping-policy).

## How do I download my data or delete my account?
You can do both from [My data](/profile/my-data). Our [privacy policy](/privacy-policy) explains what we must keep.
`,
  ar: `
إجابات مختصرة عن الطلب والإهداء والدفع والتوصيل في {shopName}.

## متى يصل طلبي؟
في اليوم والفترة اللذين تختارهما عند إتمام الطلب، ويمكنك الحجز مسبقًا حتى {daysAhead} يومًا. جميع المواعيد بتوقيت الرياض.

## كم رسوم التوصيل؟
{freeDelivery}

## هل يمكنني استلام طلبي من الفرع؟
نعم، وبلا رسوم. اختر أحد [فروعنا](/branches) والموعد الذي يناسبك عند إتمام الطلب.

## هل الأسعار شاملة الضريبة؟
نعم، جميع أسعارنا شاملة ضريبة القيمة المضافة بنسبة {vatRate}.

## لا أعرف عنوان المستلم، فكيف أرسل الهدية؟
يكفينا اسمه ورقم جواله. يصله رابط خاص يُدخل منه عنوانه أو يغيّر الموعد أو يعتذر عن قبول الهدية. وحفاظًا على خصوصيته، لا يظهر لك العنوان الذي يُدخله.

## هل يمكنني الإهداء دون ذكر اسمي؟
نعم. اختر إخفاء اسمك عند إتمام الطلب، ولا تكتبه في رسالة البطاقة.

## ماذا يمكنني أن أضيف إلى الهدية؟
[بطاقة](/cards) تحمل رسالتك، ورابطًا، ومقطع فيديو، وما تختاره من الإضافات. يشاهد المستلم المقطع بمسح رمز QR على البطاقة.

## ما طرق الدفع المتاحة؟
تظهر لك الطرق المتاحة عند إتمام الطلب، ولا يتاح الدفع نقدًا لطلبات الإهداء. وإذا اخترت التحويل البنكي فحوّل المبلغ خلال 24 ساعة أو قبل بداية موعد طلبك، أيهما أقرب، وإلا أُلغي الطلب.

## ماذا لو لم يتوفر نوع من الورد؟
القرار لك عند الطلب: نضع بديلًا مشابهًا، أو نستشيرك أولًا، أو نلغي الطلب.

## أين وصل طلبي؟
سجّل دخولك وافتح صفحة [تتبّع طلبك](/track-order) لتتابعه خطوة بخطوة.

## هل يمكنني إلغاء طلبي؟
ما دام الطلب قيد المراجعة فيمكنك إلغاؤه بنفسك من [طلباتي](/profile/my-orders). وبعد ذلك [تواصل معنا](/contact-us) في أقرب وقت.

## هل يمكنني إرجاع منتج؟
يحق لك إرجاع المنتجات غير المستخدمة خلال 7 أيام من استلامها. أما الورد الطبيعي والأطعمة والمنتجات المجهّزة حسب طلبك فلا تُرجع إلا إذا كان بها عيب. التفاصيل في [سياسة التوصيل والاسترجاع](/shipping-policy).

## كيف أنزّل بياناتي أو أحذف حسابي؟
تجد الخيارين في صفحة [الخصوصية والبيانات](/profile/my-data)، وتوضّح [سياسة الخصوصية](/privacy-policy) ما يلزمنا الاحتفاظ به.
`,
};
