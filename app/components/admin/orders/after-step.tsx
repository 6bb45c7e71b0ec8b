import { Undo2 } from "lucide-react";
import type { ReactNode } from "react";
import { SubmitButton } from "~/components/forms/submit-button";
import { TapShield } from "~/components/forms/tap-shield";
import { Form, HiddenFields } from "~/components/ui/navigation";
import type { SeenOrder } from "~/domain/orders/moves";
import { seenValue } from "~/domain/orders/moves";
import { statusName } from "~/domain/orders/status";
import { useTranslation } from "~/i18n/use-translation";
import "./after-step.css";

/** For a moment after a step the page takes no tap, and for longer the step can be undone. */
export function AfterStep({ undoable }: { undoable: SeenOrder[] }): ReactNode {
  const { t } = useTranslation();
  const [first] = undoable;
  const orders = undoable.map(seenValue).join();
  return (
    <div className="after-step screen-only">
      <TapShield buttons={orders} />
      {first && (
        <Form key={orders} className="undo-bar" preventScrollReset>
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
      )}
    </div>
  );
}
