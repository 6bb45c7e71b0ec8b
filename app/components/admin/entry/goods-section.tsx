import { Plus, Trash2 } from "lucide-react";
import type { ReactNode } from "react";
import { initialText } from "~/components/forms/field";
import { TextArea, TextField } from "~/components/forms/text-fields";
import { HiddenFields } from "~/components/ui/navigation";
import { Notice } from "~/components/ui/notice";
import { Money, UserText } from "~/components/ui/text";
import { itemValue, lineField } from "~/domain/checkout/staff-form";
import { LIMITS } from "~/domain/shared/limits";
import { useTranslation } from "~/i18n/use-translation";
import type { OrderFormView } from "./order-form";
import { PressButton, useOrderFields } from "./order-form";

export function GoodsSection({ view: { lines, matches } }: { view: OrderFormView }): ReactNode {
  const { t } = useTranslation();
  const field = useOrderFields();
  return (
    <section id="goods" className="card stack">
      <h2>{t("admin.entry.goods")}</h2>
      {lines.map((line) => (
        <Line key={line.index} {...line} />
      ))}
      {lines.length < LIMITS.cartLines && (
        <div>
          <TextField
            field={field("find")}
            label={t("admin.searchProducts")}
            type="search"
            autoComplete="off"
            aria-required={false}
            button={
              <PressButton press="update" at="goods">
                {t("admin.entry.find")}
              </PressButton>
            }
          />
          {matches?.length === 0 && <Notice>{t("admin.nothingFound")}</Notice>}
          <ul className="entry-matches">
            {matches?.map(({ item, name, price, stock }) => (
              <li key={item} className="spread">
                <span>
                  {name}{" "}
                  <span className="muted">
                    <Money amount={price} /> {stock !== null && `· ${t("admin.fields.stock")}: ${stock}`}
                  </span>
                </span>
                <PressButton press={`add:${item}`} at="goods">
                  {t("admin.entry.add")}
                  <span className="visually-hidden">: {name}</span>
                </PressButton>
              </li>
            ))}
          </ul>
          <PressButton className="text-button" press={`add:${itemValue({ kind: "custom", id: 0 })}`} at="goods">
            <Plus size={18} /> {t("admin.entry.addCustom")}
          </PressButton>
        </div>
      )}
    </section>
  );
}

function Line({ index, isCustom, goods }: OrderFormView["lines"][number]): ReactNode {
  const { t } = useTranslation();
  const field = useOrderFields();
  const [item, message] = [field(lineField("item", index)), field(lineField("message", index))];
  const title = goods?.name ?? t(isCustom ? "admin.entry.custom" : "admin.entry.leftOut");
  return (
    <fieldset className="entry-line">
      <legend className="visually-hidden">{title}</legend>
      <HiddenFields values={{ [item.name]: initialText(item) }} />
      <div className="spread">
        <strong>
          <UserText>{title}</UserText>
        </strong>
        {goods && <Money amount={goods.total} />}
      </div>
      {goods?.addons.map((addon) => (
        <p key={addon.addonId} className="muted">
          + {t("cart.addonLine", addon)}
        </p>
      ))}
      {isCustom && (
        <div className="field-pair">
          <TextField field={field(lineField("name", index))} label={t("admin.entry.customName")} autoComplete="off" />
          <TextField
            field={field(lineField("price", index))}
            label={t("admin.fields.price")}
            inputMode="decimal"
            dir="ltr"
            autoComplete="off"
          />
        </div>
      )}
      <div className="quantity-row">
        <TextField
          field={field(lineField("quantity", index))}
          label={t("product.quantity")}
          inputMode="numeric"
          dir="ltr"
          autoComplete="off"
        />
        <PressButton className="text-button" press={`remove:${index}`} at="goods">
          <Trash2 size={18} /> {t("admin.entry.remove")}
          <span className="visually-hidden">: {title}</span>
        </PressButton>
      </div>
      <TextArea field={message} label={t("personalize.message")} rows={2} optional />
    </fieldset>
  );
}
