import type { Bilingual } from "~/i18n/locale";

export const ABOUT_US: Bilingual = {
  en: `
{shopName} is a flower and gift shop in Saudi Arabia. We arrange your order by hand and deliver it on the day and at the time you choose.

## For every occasion
Eid, a graduation, a new baby or a simple thank-you: [browse our flowers and gifts](/products), or see arrangements in the [gallery](/gallery).

## A gift that sounds like you
- Choose a [card](/cards) and write your own message.
- Add a link, or a video that opens from a QR code on the card.
- Finish it with add-ons.
- Sign it, or keep your name a secret.

## No address needed
A name and a mobile number are enough to send a gift. The recipient gets a private link, and tells us where to bring it.

## Clear prices
Every price includes VAT, and you see the full total before you order. {freeDelivery} Pickup from our [branches](/branches) is free.
`,
  ar: `
{shopName} متجر للورد والهدايا في المملكة العربية السعودية. ننسّق طلبك بأيدينا، ونوصله في اليوم والوقت اللذين تختارهما.

## لكل مناسبة هديتها
عيد أو تخرّج أو مولود جديد أو كلمة شكر لمن يستحقها: [تصفّح الورد والهدايا](/products)، أو استلهم فكرتك من [معرض أعمالنا](/gallery).

## هدية تشبهك
- اختر [بطاقة](/cards) واكتب عليها ما في خاطرك.
- أرفق رابطًا، أو مقطع فيديو يُفتح بمسح رمز QR على البطاقة.
- أكمل هديتك بما يعجبك من الإضافات.
- اذكر اسمك، أو اتركها مفاجأة بلا اسم.

## لا تعرف العنوان؟ اتركه علينا
يكفينا اسم المستلم ورقم جواله. يصله رابط خاص يحدّد منه أين نسلّمه هديته.

## أسعار واضحة
أسعارنا شاملة ضريبة القيمة المضافة، وترى الإجمالي كاملًا قبل تأكيد الطلب. {freeDelivery} والاستلام من [فروعنا](/branches) بلا رسوم.
`,
};
