import type { ReactNode } from "react";
import type { FormReply } from "~/.server/web/forms";
import { found, stayOn } from "~/.server/web/respond";
import { AdminPage, Tabs } from "~/components/admin/admin-page";
import { EditFormView } from "~/components/admin/editing/edit-form";
import type { PageHandle } from "~/components/layout/page-handle";
import { useSaveKey } from "~/components/layout/shell-data";
import { Link } from "~/components/ui/navigation";
import { getPageText, savePageText } from "~/domain/content/pages.server";
import { CONTENT_SLUGS, type ContentSlug } from "~/domain/content/slugs";
import type { FormValues } from "~/domain/shared/fields";
import type { Values } from "~/domain/workflows/editing/form";
import { contentPageForm } from "~/domain/workflows/editing/shop-forms";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/pages";
import { readEditForm, shownValues } from "./edit-form.server";

export const handle: PageHandle = { typedForm: "edit" };

function slugAt({ slug = "about-us" }: { slug?: string }): ContentSlug {
  return found(CONTENT_SLUGS.find((name) => name === slug));
}

async function storedText(slug: ContentSlug): Promise<Values> {
  const { en, ar } = await getPageText(slug);
  return { bodyEn: en.trim(), bodyAr: ar.trim() };
}

export async function loader({ params }: Route.LoaderArgs): Promise<{ slug: ContentSlug; values: FormValues }> {
  const slug = slugAt(params);
  return { slug, values: shownValues(contentPageForm, await storedText(slug)) };
}

export async function action(args: Route.ActionArgs): Promise<Response | FormReply> {
  const slug = slugAt(args.params);
  const form = await readEditForm(args, contentPageForm, () => storedText(slug));
  if (!form.ok) return form.reply;
  const { bodyEn: en, bodyAr: ar } = form.value;
  await savePageText(slug, en && ar ? { en, ar } : null);
  return stayOn(args, `/admin/pages/${slug}`, { toast: "admin.saved" });
}

export default function ContentPages({ loaderData: { slug, values }, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const tabs = CONTENT_SLUGS.map((name) => ({
    to: `/admin/pages/${name}`,
    label: t(`pages.${name}`),
    isCurrent: name === slug,
  }));
  return (
    <AdminPage title={t("admin.pages.title")} intro={t("admin.pages.intro")} back="manage">
      <Tabs label={t("admin.pages.title")} tabs={tabs} />
      <EditFormView key={slug + useSaveKey()} form={contentPageForm} values={values} lastResult={actionData}>
        <Link className="text-button" to={`/${slug}`}>
          {t("admin.pages.view")}
        </Link>
      </EditFormView>
    </AdminPage>
  );
}
