import { Gift } from "lucide-react";
import type { ReactNode } from "react";
import { Disclosure } from "~/components/forms/disclosure";
import type { AddonGroup } from "~/domain/addons/addon";
import type { Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { FieldError, type FieldState } from "../forms/field";
import { Stepper } from "../forms/quantity-field";
import { Picture } from "../ui/picture";
import { Money } from "../ui/text";

interface AddonFieldsProps {
  groups: Localized<AddonGroup>[];
  fieldOf(addonId: number): FieldState;
}

export function AddonFields({ groups, fieldOf }: AddonFieldsProps): ReactNode {
  const { t } = useTranslation();
  if (groups.length === 0) return null;
  return (
    <Disclosure
      icon={Gift}
      title={t("personalize.addons")}
      hint={groups.map(({ name }) => name).join(t("personalize.listSeparator"))}
      fields={groups.flatMap(({ addons }) => addons.map(({ id }) => fieldOf(id)))}
    >
      {groups.map((group) => (
        <fieldset key={group.id} className="addon-group">
          <legend className="field-label">{group.name}</legend>
          {group.addons.map(({ id, name, price, picture }) => (
            <div key={id} className="addon">
              <Picture picture={picture} width={56} />
              <label htmlFor={fieldOf(id).id}>
                {name}
                <span className="muted">
                  <Money amount={price} />
                </span>
              </label>
              <Stepper field={fieldOf(id)} label={name} min={0} />
              {fieldOf(id).errors && <FieldError field={fieldOf(id)} />}
            </div>
          ))}
        </fieldset>
      ))}
    </Disclosure>
  );
}
