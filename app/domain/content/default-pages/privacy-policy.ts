import type { Bilingual } from "~/i18n/locale";

export const PRIVACY_POLICY: Bilingual = {
  en: `
What personal data {shopName} collects, why we need it, and your rights under Saudi Arabia's Personal Data Protection Law.

## What we collect
- Your account: your name, phone number and email, and anything you choose to add, such as a photo or date of birth. Your password is kept only in a form that cannot be read back.
- Your shopping: addresses, favourites, cart, orders and how you paid. We do not store card numbers.
- What you add to a gift: messages, links, pictures and videos.
- Messages you send us, and reviews. A review is public, with the name and photo that you give it.
- Reminders: the people and dates that you save, and when you gave or withdrew your consent.
- Technical records, such as your IP address, that keep the shop secure.

## Why we use it
We use your data to run your account, prepare and deliver your orders, tell you about them and answer you, which our agreement with you requires. We also use it to issue the invoices the law requires and to prevent misuse. We cannot take an order without the required details; the optional ones are up to you.

We send reminders, and use WhatsApp, only if you agree. Each reminder has a link that stops them. We may ask you once to review a delivered order. We count visits and searches with no record of who made them.

## If you receive a gift
The sender gives us your name, your mobile number and sometimes your address, and we use them only to deliver the gift, and to remind the sender if they ask. We never send you offers. An address you give through your private link is never shown to the sender. The rights below are yours too.

## Who else receives it
We do not sell personal data. We share only what is needed with:
- The people who prepare and deliver your order.
- Providers of payment, text message, email and hosting services, and Meta if you choose WhatsApp.
- Outside map providers. Map tiles and address search come from them, so they receive the area you view and the words you search for, and can see your IP address when a map loads.
- Government authorities, when the law requires it.

Some providers may process data outside the Kingdom, subject to the law's rules on such transfers.

## Cookies
We use no other company's cookies, and none that follows you to other sites. Ours do only these things:
- Sign you in, and keep you signed in.
- Remember your language.
- Remember your city, and the day that you want your flowers.
- Remember for a week which advert or reminder brought you, to note it on your order.
- Carry a short-lived message, such as "Added to cart", to the next page.
- Keep what you typed in a form while you log in or change language.
- Recognise the phone from which you gave a gift's address, so that nobody else can change it.

## How long we keep it
We keep your data while you have an account. Deleting the account erases your personal data, except what we need to finish an order or to settle its money. If you used a coupon that is limited for each customer, we keep a one-way code made from your phone number. The goods and amounts of your orders remain in our records, as tax law requires.

## Your rights
You have the right to:
- Know how and why your data is used.
- See it, and get a readable electronic copy.
- Have it corrected, completed or updated.
- Have it destroyed.
- Withdraw any consent you have given.

Correct your details in [your profile](/profile/general-info), and download your data or delete your account at [My data](/profile/my-data). For anything else, [contact us](/contact-us). We answer within 30 days.

## Complaints
If you are unhappy with how we handle your data, please tell us. You may also complain to the Saudi Data and Artificial Intelligence Authority (SDAIA).
`,
  ar: `
نوضّح هنا البيانات الشخصية التي نجمعها في {shopName}، وسبب حاجتنا إليها، وحقوقك بموجب نظام حماية البيانات الشخصية في المملكة.

## البيانات التي نجمعها
- بيانات حسابك: الاسم ورقم الجوال والبريد الإلكتروني، وما تضيفه باختيارك كالصورة وتاريخ الميلاد. أما كلمة المرور فنحفظها بصيغة لا يمكن قراءتها.
- بيانات تسوّقك: العناوين والمفضلة والسلة والطلبات وطريقة الدفع. ولا نحتفظ بأرقام البطاقات البنكية.
- ما ترفقه بهديتك من رسائل وروابط وصور ومقاطع فيديو.
- رسائلك إلينا وتقييماتك. والتقييم يظهر للجميع مع الاسم والصورة اللذين تضعهما فيه.
- التذكيرات: الأشخاص والتواريخ التي تحفظها، ووقت منحك الموافقة أو رجوعك عنها.
- سجلات تقنية لحماية المتجر، مثل عنوان IP.

## لماذا نستخدمها؟
نستخدم بياناتك لإدارة حسابك وتجهيز طلباتك وتوصيلها وإبلاغك بمستجداتها والرد عليك، تنفيذًا لاتفاقنا معك. ونستخدمها كذلك لإصدار الفواتير النظامية ومنع إساءة الاستخدام. لا يمكننا تنفيذ الطلب دون البيانات الإلزامية، أما الاختيارية فالأمر فيها لك.

لا نرسل التذكيرات ولا نراسلك على واتساب إلا بموافقتك، وفي كل تذكير رابط لإيقافها. وقد نطلب منك مرة واحدة تقييم طلب استلمته. ونحصي الزيارات وعمليات البحث دون تسجيل أصحابها.

## إذا كنت مستلم الهدية
يزوّدنا المرسل باسمك ورقم جوالك، وبعنوانك أحيانًا، ولا نستخدمها إلا لتوصيل الهدية وتذكير المرسل إن طلب ذلك، ولا نرسل لك أي عروض. والعنوان الذي تُدخله من رابطك الخاص لا يظهر للمرسل أبدًا. ولك جميع الحقوق المذكورة أدناه.

## مع من نشاركها؟
لا نبيع البيانات الشخصية، ولا نشارك منها إلا قدر الحاجة مع:
- القائمين على تجهيز طلبك وتوصيله.
- مزوّدي خدمات الدفع والرسائل النصية والبريد الإلكتروني والاستضافة، وشركة ميتا إن اخترت واتساب.
- مزوّدي خرائط خارجيين نعتمد عليهم في عرض الخريطة والبحث عن العناوين، فتصلهم المنطقة التي تستعرضها وكلمات بحثك، ويظهر لهم عنوان IP الخاص بك عند تحميل الخريطة.
- الجهات الحكومية متى أوجب النظام ذلك.

وقد يعالج بعض المزوّدين البيانات خارج المملكة، ويخضع ذلك لأحكام النظام في نقل البيانات.

## ملفات تعريف الارتباط (الكوكيز)
لا نستخدم ملفات لجهات أخرى ولا ملفات تتبعك خارج المتجر، وتقتصر ملفاتنا على الأغراض الآتية:
- تسجيل دخولك وإبقاؤك مسجّلًا.
- تذكّر لغتك.
- تذكّر مدينتك واليوم الذي تريد فيه الورد.
- تذكّر الإعلان أو التذكير الذي وصلت منه لمدة أسبوع، لنسجّله مع طلبك.
- نقل تنبيه مؤقت إلى الصفحة التالية، مثل «أُضيف إلى السلة».
- حفظ ما كتبته في نموذج أثناء تسجيل الدخول أو تغيير اللغة.
- التعرّف على الجهاز الذي أدخلت منه عنوان الهدية، حتى لا يغيّره غيرك.

## مدة الاحتفاظ بالبيانات
نحتفظ ببياناتك ما دام حسابك قائمًا. وعند حذفه نمحو بياناتك الشخصية، عدا ما يلزم لإتمام طلب قيد التنفيذ أو تسوية مبلغه. وإن استخدمت كوبونًا محدودًا لكل عميل فنحتفظ برمز مشتق من رقم جوالك لا يمكن قراءته. وتبقى منتجات طلباتك ومبالغها في سجلاتنا كما تقتضي الأنظمة الضريبية.

## حقوقك
يكفل لك النظام:
- العلم بكيفية استخدام بياناتك والغرض منه.
- الاطلاع عليها والحصول على نسخة إلكترونية مقروءة منها.
- طلب تصحيحها أو إكمالها أو تحديثها.
- طلب إتلافها.
- الرجوع عن أي موافقة منحتها.

يمكنك تعديل بياناتك من [ملفك الشخصي](/profile/general-info)، وتنزيلها أو حذف حسابك من صفحة [الخصوصية والبيانات](/profile/my-data). ولأي طلب آخر [تواصل معنا](/contact-us)، ونرد عليك خلال 30 يومًا.

## الشكاوى
إن كانت لديك ملاحظة على تعاملنا مع بياناتك فأخبرنا بها. ويحق لك كذلك تقديم شكوى إلى الهيئة السعودية للبيانات والذكاء الاصطناعي (سدايا).
`,
};

/** What depends on how the shop is set up. It follows the policy, whoever wrote that. */
export function privacyNotes(publicGeocoder: string | undefined, giftDataDays: number | null): Bilingual {
  const notes: Bilingual[] = [];
  if (publicGeocoder) {
    notes.push({
      en: `## Address search\nThe addresses that you search for and the points that you pin are sent to ${publicGeocoder}, a public service outside the Kingdom. Your name and phone are not. You can type an address without using the map.`,
      ar: `## البحث عن العناوين\nالعناوين التي تبحث عنها والمواقع التي تحددها تُرسل إلى ${publicGeocoder}، وهي خدمة عامة خارج المملكة، دون اسمك أو رقم جوالك. ويمكنك كتابة عنوانك دون استخدام الخريطة.`,
    });
  }
  if (giftDataDays !== null) {
    notes.push({
      en: `## Recipients' addresses and videos\nWe erase a recipient's address from an order, with any video or picture on its card, this many days after delivery: ${giftDataDays}.`,
      ar: `## عناوين المستلمين ومقاطع الفيديو\nنمحو من الطلب عنوان المستلم وما أُرفق ببطاقته من فيديو أو صورة، بعد هذا العدد من الأيام من التوصيل: ${giftDataDays}.`,
    });
  }
  return { en: notes.map(({ en }) => `\n\n${en}`).join(""), ar: notes.map(({ ar }) => `\n\n${ar}`).join("") };
}
