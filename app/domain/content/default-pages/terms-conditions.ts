import type { Bilingual } from "~/i18n/locale";

export const TERMS_CONDITIONS: Bilingual = {
  en: `
These terms apply when you use {shopName} or order from us. Nothing in them limits your rights under the laws of Saudi Arabia.

## Your account
You need an account to order. Give accurate details and keep your password to yourself. You can delete your account at any time from [My data](/profile/my-data).

## Prices
Prices are in Saudi riyals and include VAT at {vatRate}. {freeDelivery} Pickup is free. A coupon may have dates, a minimum order or a limit on its use, and cannot be exchanged for cash.

## Placing an order
You see the items, the time slot and the full total before you confirm. Confirming concludes the contract and obliges you to pay. The order is pending until we accept it; if we cannot fulfil it, we tell you and refund anything you paid. Your invoice is with the order in [My orders](/profile/my-orders).

## Payment
You can pay with any method offered at checkout. Gifts cannot be paid for in cash. An unpaid bank transfer order is cancelled after 24 hours, or when its time slot starts if that is sooner. An order whose online payment is not completed is cancelled too.

## Flowers and substitutions
Flowers are natural, so their shade and size may differ a little from the pictures. If one is unavailable, we do what you chose when ordering: substitute a similar flower, ask you first, or cancel the order.

## Gifts and what you add to them
When you give us a recipient's name and mobile number, you confirm that we may contact them about the gift. A recipient who is asked for their address may move the time slot or decline, and that address is never shown to you.

You are responsible for the messages, links, pictures and videos you add, and you allow us to use them only to fulfil your order. Anyone who scans the card's QR code can open its video. We may refuse content that is unlawful, offensive or violates someone's rights.

## Delivery
We deliver on the day and in the time slot you choose, in Riyadh time. If we have not delivered within 15 days of your order, or by another date agreed with you, you may cancel for a full refund, unless the delay was caused by force majeure.

## Cancelling and returns
You can cancel from [My orders](/profile/my-orders) while the order is pending; after that, [contact us](/contact-us). You may return unused goods within 7 days of receiving them. Perishable goods, such as fresh flowers and food, and goods made to your request can be returned only if they are defective. [Delivery and returns](/shipping-policy) has the details.

## Your data
Our [privacy policy](/privacy-policy) explains how we handle personal data.

## Complaints and governing law
Send any complaint through [Contact us](/contact-us). If our answer does not satisfy you, you may take it to the Ministry of Commerce. These terms are governed by the laws of Saudi Arabia, including the E-Commerce Law, and its courts settle any dispute.

## Changes
We publish any change to these terms on this page. An order keeps the terms that applied when you placed it.
`,
  ar: `
تسري هذه الشروط على استخدامك متجر {shopName} وعلى طلباتك منه، وليس فيها ما ينتقص من حقوقك التي تكفلها أنظمة المملكة العربية السعودية.

## حسابك
يلزمك حساب لإتمام الطلب، فاحرص على صحة بياناتك وسرية كلمة مرورك. ويمكنك حذف حسابك متى شئت من صفحة [الخصوصية والبيانات](/profile/my-data).

## الأسعار
أسعارنا بالريال السعودي، وتشمل ضريبة القيمة المضافة بنسبة {vatRate}. {freeDelivery} والاستلام من الفرع بلا رسوم. وقد يكون لكوبون الخصم مدة صلاحية أو حد أدنى للطلب أو عدد محدد من الاستخدامات، ولا يُصرف نقدًا.

## تأكيد الطلب
نعرض عليك المنتجات والموعد والإجمالي قبل التأكيد، وبتأكيدك الطلب يُبرم العقد وتلتزم بالدفع. يبقى الطلب قيد المراجعة حتى نقبله، فإن تعذّر تنفيذه أبلغناك وأعدنا إليك ما دفعت. وتجد فاتورتك مع تفاصيل الطلب في [طلباتي](/profile/my-orders).

## الدفع
تدفع بإحدى الطرق التي تظهر لك عند إتمام الطلب، ولا يتاح الدفع نقدًا لطلبات الإهداء. يُلغى طلب التحويل البنكي غير المسدّد بعد 24 ساعة أو عند بداية موعده، أيهما أقرب، كما يُلغى الطلب الذي لم يكتمل دفعه الإلكتروني.

## الورد والبدائل
الورد منتج طبيعي، وقد تختلف درجة لونه وحجمه قليلًا عن الصور. وإن لم يتوفر نوع منه عملنا بما اخترته عند الطلب: نضع بديلًا مشابهًا، أو نستشيرك أولًا، أو نلغي الطلب.

## الهدايا ومرفقاتها
بتزويدنا باسم المستلم ورقم جواله تقرّ بأن لنا التواصل معه بشأن الهدية. وللمستلم الذي نطلب منه عنوانه أن يغيّر الموعد أو يعتذر عن قبولها، ولا يظهر لك العنوان الذي يُدخله.

أنت مسؤول عمّا ترفقه من رسائل وروابط وصور ومقاطع، وتأذن لنا باستخدامه لتنفيذ طلبك فقط. ويستطيع كل من يمسح رمز QR على البطاقة مشاهدة المقطع. ولنا أن نرفض أي محتوى يخالف الأنظمة أو الآداب العامة أو يمسّ حقوق الآخرين.

## التوصيل
نوصل طلبك في اليوم والفترة اللذين تختارهما بتوقيت الرياض. وإذا لم نسلّمه خلال 15 يومًا من تاريخه أو في موعد آخر اتفقنا عليه، فلك إلغاؤه واسترداد كامل المبلغ، ما لم يكن التأخير بسبب قوة قاهرة.

## الإلغاء والاسترجاع
يمكنك إلغاء الطلب من [طلباتي](/profile/my-orders) ما دام قيد المراجعة، وبعد ذلك [تواصل معنا](/contact-us). ويحق لك إرجاع المنتجات غير المستخدمة خلال 7 أيام من استلامها. أما سريعة التلف، كالورد الطبيعي والأطعمة، والمجهّزة حسب طلبك فلا تُرجع إلا إذا كان بها عيب. التفاصيل في [سياسة التوصيل والاسترجاع](/shipping-policy).

## بياناتك
توضّح [سياسة الخصوصية](/privacy-policy) كيف نتعامل مع البيانات الشخصية.

## الشكاوى والنظام المطبّق
نستقبل شكواك من صفحة [تواصل معنا](/contact-us)، وإن لم يُرضِك ردّنا فلك أن ترفعها إلى وزارة التجارة. تخضع هذه الشروط لأنظمة المملكة العربية السعودية، ومنها نظام التجارة الإلكترونية، وتختص محاكمها بالفصل في أي نزاع.

## تعديل الشروط
ننشر أي تعديل على هذه الشروط في هذه الصفحة، وتسري على كل طلب الشروط المعمول بها وقت تأكيده.
`,
};
