import type { ReactNode } from "react";
import { data, useLocation } from "react-router";
import { readBody } from "~/.server/web/body";
import { refusalMessage } from "~/.server/web/forms";
import { fail, found, idParam, redirectTo } from "~/.server/web/respond";
import { currentStaff } from "~/.server/web/staff-session";
import { Confirmation } from "~/components/forms/confirmation";
import { HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { withAudit } from "~/domain/workflows/editing/audited.server";
import type { List } from "~/domain/workflows/editing/lists";
import { variantForm } from "~/domain/workflows/editing/product-forms";
import type { Store } from "~/domain/workflows/editing/store.server";
import { removalRefusal } from "~/domain/workflows/editing/store.server";
import { variantStore } from "~/domain/workflows/editing/variant-store.server";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/delete-record";
import { choicesFor } from "./edit-form.server";
import { listAt, toListRow } from "./list-at.server";

/** The box that takes a record out of use. */
const retiringField = ({ form }: List): "suspended" | "hidden" => ("suspended" in form.inputs ? "suspended" : "hidden");

interface Removal {
  title: string;
  /** Offered in place of deleting a record that others refer to. */
  instead?: ReturnType<typeof retiringField>;
}

type Target = List & { store: Pick<Store, "find" | "save" | "remove">; id: number; listPath: string };

/** A record of a list, or a variant of a product. */
function targetAt({ params }: Route.LoaderArgs): Target {
  const list = listAt({ params });
  const id = idParam(params.recordId);
  if (!params.variantId) return { ...list, id, listPath: `/admin/${list.name}` };
  if (list.name !== "products") fail(404, "notFound");
  return {
    form: variantForm,
    columns: ["optionEn", "sku"],
    store: variantStore(id),
    id: idParam(params.variantId),
    listPath: `/admin/products/${id}`,
  };
}

export async function loader(args: Route.LoaderArgs): Promise<Removal> {
  const { store, id, ...list } = targetAt(args);
  const record = { ...found(await store.find(id)), id };
  const isInUse = (await removalRefusal(store, id))?.code === "inUse";
  return {
    title: toListRow(args, list, record, await choicesFor(args, list.form)).title,
    instead: isInUse ? retiringField(list) : undefined,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | ReturnType<typeof data<string>>> {
  const { store, id, listPath, ...list } = targetAt(args);
  const isRetired = (await readBody(args)).fields.has("retire");
  const before = await store.find(id);
  const after = isRetired ? { ...found(before), [retiringField(list)]: 1 } : undefined;
  const result = await withAudit<unknown>(currentStaff(args), { form: list.form, path: listPath, before, after }, () =>
    after ? store.save(after, id) : store.remove(id),
  );
  if (!result.ok) return data(refusalMessage(args, result), 409);
  return redirectTo(args, listPath, { toast: isRetired ? "admin.saved" : "admin.deleted" });
}

export default function DeleteRecord({ loaderData, actionData }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { title, instead } = loaderData;
  const recordPath = useLocation().pathname.replace(/\/delete\/?$/, "");
  return (
    <div className="container page narrow">
      <Confirmation
        question={t(instead ? `admin.instead.${instead}.question` : "admin.deleteQuestion", { title })}
        confirm={t(instead ? `admin.instead.${instead}.confirm` : "admin.delete")}
        isHarmless={instead !== undefined}
        back={{ to: recordPath, label: t("admin.back") }}
      >
        <HiddenFields values={{ retire: instead }} />
        {actionData && <Notice tone="problem">{actionData}</Notice>}
        <p>{t(instead ? `admin.instead.${instead}.text` : "admin.deleteText")}</p>
      </Confirmation>
    </div>
  );
}
