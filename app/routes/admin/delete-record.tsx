import type { ReactNode } from "react";
import { data } from "react-router";
import { readBody } from "~/.server/web/body";
import { refusalMessage } from "~/.server/web/forms";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { Confirmation } from "~/components/forms/confirmation";
import { HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import type { List } from "~/domain/workflows/editing/lists";
import { removalRefusal } from "~/domain/workflows/editing/store.server";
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

export async function loader(args: Route.LoaderArgs): Promise<Removal> {
  const list = listAt(args);
  const id = idParam(args.params.recordId);
  const record = { ...found(await list.store.find(id)), id };
  const isInUse = (await removalRefusal(list.store, id))?.code === "inUse";
  return {
    title: toListRow(args, list, record, await choicesFor(args, list.form)).title,
    instead: isInUse ? retiringField(list) : undefined,
  };
}

export async function action(args: Route.ActionArgs): Promise<Response | ReturnType<typeof data<string>>> {
  const list = listAt(args);
  const id = idParam(args.params.recordId);
  const isRetired = (await readBody(args)).fields.has("retire");
  const result = isRetired
    ? await list.store.save({ ...found(await list.store.find(id)), [retiringField(list)]: 1 }, id)
    : await list.store.remove(id);
  if (!result.ok) return data(refusalMessage(args, result), 409);
  return redirectTo(args, `/admin/${list.name}`, { toast: isRetired ? "admin.saved" : "admin.deleted" });
}

export default function DeleteRecord({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  const { title, instead } = loaderData;
  return (
    <div className="container page narrow">
      <Confirmation
        question={t(instead ? `admin.instead.${instead}.question` : "admin.deleteQuestion", { title })}
        confirm={t(instead ? `admin.instead.${instead}.confirm` : "admin.delete")}
        isHarmless={instead !== undefined}
        back={{ to: `/admin/${params.list}/${params.recordId}`, label: t("admin.back") }}
      >
        <HiddenFields values={{ retire: instead }} />
        {actionData && <Notice tone="problem">{actionData}</Notice>}
        <p>{t(instead ? `admin.instead.${instead}.text` : "admin.deleteText")}</p>
      </Confirmation>
    </div>
  );
}
