import type { ReactNode } from "react";
import { data } from "react-router";
import { refusalMessage } from "~/.server/web/forms";
import { found, idParam, redirectTo } from "~/.server/web/respond";
import { Confirmation } from "~/components/forms/confirmation";
import { Notice } from "~/components/ui/notice";
import { useTranslation } from "~/i18n/use-translation";
import type { Route } from "./+types/delete-record";
import { choicesFor } from "./edit-form.server";
import { listAt, toListRow } from "./list-at.server";

export async function loader(args: Route.LoaderArgs): Promise<{ title: string }> {
  const list = listAt(args);
  const id = idParam(args.params.recordId);
  const record = { ...found(await list.store.find(id)), id };
  return { title: toListRow(args, list, record, await choicesFor(args, list.form)).title };
}

export async function action(args: Route.ActionArgs): Promise<Response | ReturnType<typeof data<string>>> {
  const { name, store } = listAt(args);
  const removed = await store.remove(idParam(args.params.recordId));
  if (!removed.ok) return data(refusalMessage(args, removed), 409);
  return redirectTo(args, `/admin/${name}`, { toast: "admin.deleted" });
}

export default function DeleteRecord({ loaderData, actionData, params }: Route.ComponentProps): ReactNode {
  const { t } = useTranslation();
  return (
    <div className="container page narrow">
      <Confirmation
        question={t("admin.deleteQuestion", loaderData)}
        confirm={t("admin.delete")}
        back={{ to: `/admin/${params.list}/${params.recordId}`, label: t("admin.back") }}
      >
        {actionData ? <Notice tone="problem">{actionData}</Notice> : <p>{t("admin.deleteText")}</p>}
      </Confirmation>
    </div>
  );
}
