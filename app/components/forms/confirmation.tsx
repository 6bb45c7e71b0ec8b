import type { ReactNode } from "react";
import { PageMeta } from "../layout/page-meta";
import { Form, Link } from "../ui/navigation";
import { SubmitButton } from "./submit-button";

interface ConfirmationProps {
  question: string;
  confirm: string;
  /** Where it posts, if not to its own page. */
  action?: string;
  /** For a step that is final but destroys nothing, whose button is not red. */
  isHarmless?: boolean;
  back: { to: string; label: string };
  children: ReactNode;
}

/** Asks before something that cannot be undone. */
export function Confirmation({ question, confirm, action, isHarmless, back, children }: ConfirmationProps): ReactNode {
  return (
    <Form className="card stack narrow" action={action} replace>
      <PageMeta title={question} unlisted />
      <h1 className="question">{question}</h1>
      {children}
      <div className="row">
        <SubmitButton className={isHarmless ? "button" : "button danger"}>{confirm}</SubmitButton>
        <Link className="button secondary" to={back.to}>
          {back.label}
        </Link>
      </div>
    </Form>
  );
}
