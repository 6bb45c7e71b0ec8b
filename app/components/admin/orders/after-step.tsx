import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button";
import { useSaveKey } from "~/components/layout/shell-data";
import { Form, HiddenFields } from "~/components/ui/navigation";
import type { SeenOrder } from "~/domain/orders/moves";
import { seenValue } from "~/domain/orders/moves";
import { statusName } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import "./after-step.css";

/**
 * A step puts another button under the finger that took it: the order's next one, or the next order's. So for a
 * moment the page takes no tap, and for longer the last step can be undone. CSS times both, so they need no scripts.
 */
export function AfterStep({ undoable }: { undoable: SeenOrder[] }): ReactNode {
  const { t } = useTranslation();
  const saveKey = useSaveKey();
  const [first] = undoable;
  if (!first) return null;
  const orders = undoable.map(seenValue).join();
  return (
    <div key={orders} className="after-step screen-only">
      {saveKey && <div className="tap-shield" />}
      <Form className="undo-bar" preventScrollReset>
        <HiddenFields values={{ intent: "undo", task: "undo", order: orders }} />
        <span>
          {undoable.length > 1
            ? t("admin.board.updated", { count: undoable.length })
            : t("admin.order.nowIs", { id: first.id, status: t(`order.status.${statusName(first.status)}`) })}
        </span>
        <SubmitButton className="text-button">
          <Undo2 size={18} className="mirrored" /> {t("admin.undo")}
        </SubmitButton>
      </Form>
    </div>
  );
}
