import { Mail } from "lucide-react";
import { Fragment, type ReactNode } from "react";
import type { Goods } from "~/components/cart/goods-list";
import { Disclosure } from "~/components/forms/disclosure";
import { TextArea } from "~/components/forms/text-fields";
import { useSaveKey } from "~/components/layout/shell-data";
import { HiddenFields } from "~/components/ui/navigation";
import { messageField } from "~/domain/cart/schemas";
import { LIMITS } from "~/domain/shared/limits";
import { useTranslation } from "~/i18n/use-translation";
import type { FieldOf } from "./choice-button";
import { ChoiceButton } from "./choice-button";

/** Ready messages are offered for this many lines, which keeps a long cart's page light. */
const LINES_WITH_SUGGESTIONS = 3;

export function CardSection({
  lines,
  readyMessages,
  fieldOf,
}: {
  lines: Goods[];
  readyMessages: string[];
  fieldOf: FieldOf;
}): ReactNode {
  const { t } = useTranslation();
  const saveKey = useSaveKey();
  return (
    <div id="card">
      <Disclosure
        icon={Mail}
        title={t("checkout.card")}
        hint={t("checkout.cardHint")}
        fields={lines.map(({ id }) => fieldOf(messageField(id)))}
      >
        {lines.map(({ id, name, personalization: { message } }, index) => (
          <Fragment key={id}>
            <HiddenFields values={{ [`shown-${id}`]: message }} />
            <TextArea
              key={saveKey}
              field={fieldOf(messageField(id))}
              label={lines.length > 1 ? name : t("personalize.message")}
              hint={t("personalize.messageHint", LIMITS)}
              optional
            />
            {index < LINES_WITH_SUGGESTIONS && (
              <fieldset className="row ready-messages" aria-label={t("checkout.readyMessages")}>
                {readyMessages.map((ready) => (
                  <ChoiceButton key={ready} choice={`message:${id}:${ready}`} dir="auto">
                    {ready}
                  </ChoiceButton>
                ))}
              </fieldset>
            )}
          </Fragment>
        ))}
      </Disclosure>
    </div>
  );
}
