import { ArrowDown, ClipboardList, Plus } from "lucide-react";
import type { ReactNode, SubmitEvent } from "react";
import type { City } from "~/domain/delivery/places";
import type { ZatcaAlert } from "~/domain/messages/message";
import { type BoardGroup, type BoardView, windowKey } from "~/domain/orders/board";
import type { SeenOrder } from "~/domain/orders/moves";
import { BATCH_MOVES } from "~/domain/orders/moves";
import type { Flag } from "~/domain/orders/staff-order";
import type { ChecklistItem } from "~/domain/settings/settings";
import { formatFullDay, formatHours, formatNearDay } from "~/domain/shared/format";
import { addDays, type Day } from "~/domain/shared/time";
import type { Bilingual, Localized } from "~/i18n/locale";
import { useTranslation } from "~/i18n/use-translation";
import { DefaultButton } from "../../forms/default-button";
import { Select } from "../../forms/select";
import { SubmitButton } from "../../forms/submit-button";
import { useShell } from "../../layout/shell-data";
import { EmptyState } from "../../ui/empty-state";
import { Form, Link } from "../../ui/navigation";
import { Notice } from "../../ui/notice";
import { Pagination } from "../../ui/pagination";
import { useQueryLink } from "../../ui/use-query-link";
import { AdminPage, ChipCount, type Paging, Tabs } from "../admin-page";
import { Checklist } from "../checklist";
import type { ChosenDay } from "../day-picker";
import { ZatcaAlerts } from "../zatca/alerts";
import { AfterStep } from "./after-step";
import { BoardFilters } from "./board-filters";
import { Group } from "./board-group";
import { BoardRefresh } from "./board-refresh";
import { NewOrders } from "./new-orders";
import "./board.css";

const MOST_DAY_TABS = 10;
const ORDERS_IN_SIGHT = 10;

export type Board = Localized<{
  view: BoardView;
  chosenDay: ChosenDay;
  paging: Paging;
  groups: BoardGroup[];
  flags: { flag: Flag; count: number }[];
  openByDay: { day: Day; count: number }[];
  cities: City[];
  branches: { id: number; name: Bilingual }[];
  drivers: { id: number; name: string }[];
  /** The orders that wait to be accepted. */
  toAccept: number[];
  /** The orders that the last batch left alone. It is empty when none was ticked. */
  skipped?: number[];
  checklist: ChecklistItem[];
  undoable: SeenOrder[];
  zatcaAlerts: ZatcaAlert[];
  areCodesPaused: boolean;
}>;

/** A batch uses its ticks up, once the router has read them. An order's own button leaves them be. */
function clearTicks({ currentTarget, nativeEvent }: SubmitEvent<HTMLFormElement>): void {
  if (nativeEvent.submitter?.getAttribute("name") !== "one") setTimeout(() => currentTarget.reset());
}

export function BoardPage({ board }: { board: Board }): ReactNode {
  const { t } = useTranslation();
  const { view, groups, skipped } = board;
  const title =
    "day" in view
      ? formatFullDay(t, view.day)
      : "flag" in view
        ? t(`admin.flags.${view.flag}`)
        : t("search.results", { query: view.search });
  return (
    <AdminPage
      title={title}
      action={
        <div className="row">
          {board.drivers.length > 0 && (
            <Link className="button secondary" to="/admin/drivers">
              {t("admin.drivers.title")}
            </Link>
          )}
          <Link className="button" to="/admin/orders/new">
            <Plus size={18} /> {t("admin.entry.title")}
          </Link>
        </div>
      }
    >
      {board.areCodesPaused && <Notice tone="waiting">{t("admin.codesPaused")}</Notice>}
      <ZatcaAlerts alerts={board.zatcaAlerts} hasLink />
      <Checklist items={board.checklist} />
      <NewOrders ids={board.toAccept} />
      <Views board={board} />
      <BoardFilters chosenDay={board.chosenDay} cities={board.cities} branches={board.branches} />
      <BoardRefresh />
      {"day" in view && groups.length > 1 && board.paging.total > ORDERS_IN_SIGHT && <SlotLinks groups={groups} />}
      {skipped && <Skipped ids={skipped} />}
      {groups.length === 0 ? (
        <NoOrders board={board} />
      ) : (
        <Form className="stack loose" onSubmit={clearTicks} preventScrollReset>
          <DefaultButton />
          {groups.map((group) => (
            <Group key={windowKey(group.window)} group={group} isDated={!("day" in view)} />
          ))}
          <BatchBar drivers={board.drivers} />
        </Form>
      )}
      <Pagination {...board.paging} />
      <AfterStep undoable={board.undoable} />
    </AdminPage>
  );
}

/** Links to another view, with the same filters. */
function useViewLink(): (chosen: { day?: Day; flag?: Flag }) => string {
  const linkWith = useQueryLink();
  return (chosen) =>
    linkWith({
      day: undefined,
      flag: undefined,
      q: undefined,
      page: undefined,
      skipped: undefined,
      batch: undefined,
      ...chosen,
    });
}

function NoOrders({ board: { view, openByDay } }: { board: Board }): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const linkTo = useViewLink();
  const day = "day" in view ? openByDay.find((open) => open.day > view.day)?.day : undefined;
  return (
    <EmptyState
      icon={ClipboardList}
      title={t("admin.board.empty")}
      text={t("admin.board.emptyText")}
      action={
        day
          ? { to: linkTo({ day }), label: t("admin.board.nextDay", { day: formatNearDay(t, day, today) }) }
          : undefined
      }
    />
  );
}

/** What needs attention on any day, and then the days that have work. */
function Views({ board: { view, flags, openByDay } }: { board: Board }): ReactNode {
  const { t } = useTranslation();
  const { today } = useShell();
  const linkTo = useViewLink();
  const busyDays = openByDay.map(({ day }) => day).filter((day) => day > today);
  const days = [...new Set([today, addDays(today, 1), ...busyDays])].slice(0, MOST_DAY_TABS);
  const raised = flags.filter(({ count }) => count > 0);
  return (
    <>
      {raised.length > 0 && (
        <Tabs
          label={t("admin.board.attention")}
          tabs={raised.map(({ flag, count }) => ({
            to: linkTo({ flag }),
            label: t(`admin.flags.${flag}`),
            isCurrent: "flag" in view && view.flag === flag,
            className: `flag-${flag}`,
            count,
          }))}
        />
      )}
      <Tabs
        label={t("when.day")}
        tabs={days.map((day) => ({
          // With no day in its URL, a board left open moves on at midnight.
          to: linkTo(day === today ? {} : { day }),
          label: formatNearDay(t, day, today),
          isCurrent: "day" in view && view.day === day,
          count: openByDay.find((open) => open.day === day)?.count,
        }))}
      />
    </>
  );
}

function SlotLinks({ groups }: Pick<Board, "groups">): ReactNode {
  const { t } = useTranslation();
  return (
    <nav className="chips" aria-label={t("admin.nav.day")}>
      {groups.map(({ window, openCount }) => (
        <a key={windowKey(window)} className="chip" href={`#slot-${windowKey(window)}`}>
          <ArrowDown size={14} />
          {formatHours(t, window)}
          <ChipCount count={openCount} />
        </a>
      ))}
    </nav>
  );
}

function Skipped({ ids }: { ids: number[] }): ReactNode {
  const { t } = useTranslation();
  return (
    <Notice tone="problem">
      <p>{t(ids.length > 0 ? "admin.board.skipped" : "admin.board.noneTicked")}</p>
      <p className="row">
        {ids.map((id) => (
          <Link key={id} className="link" to={`/admin/orders/${id}`}>
            {t("order.title", { id })}
          </Link>
        ))}
      </p>
    </Notice>
  );
}

function BatchBar({ drivers }: Pick<Board, "drivers">): ReactNode {
  const { t } = useTranslation();
  const tasks = [...BATCH_MOVES, "collectCash", "print"] as const;
  return (
    <div className="batch-bar needs-stillness">
      <label htmlFor="task">{t("admin.board.withTicked")}</label>
      <Select
        id="task"
        name="task"
        options={[
          ...tasks.map((value) => ({ value, label: t(`admin.moves.${value}`) })),
          ...drivers.map(({ id, name }) => ({ value: `driver:${id}`, label: t("admin.drivers.giveTo", { name }) })),
          ...(drivers.length > 0 ? [{ value: "driver:", label: t("admin.drivers.takeOff") }] : []),
        ]}
      />
      <SubmitButton>{t("admin.board.apply")}</SubmitButton>
    </div>
  );
}
