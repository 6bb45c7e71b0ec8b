import type { ReactNode } from "react";
import { useMatches } from "react-router";
import { AuthDialogProvider } from "../auth/auth-dialog-provider";
import { Footer } from "./footer";
import { Frame } from "./frame";
import { Header, PlainHeader } from "./header";
import { ShellContext, type ShellData } from "./shell-data";

export interface ShellHandle {
  /** Leaves only the logo, the hotline and the language around the page. */
  isPlain: boolean;
}

export function Shell({ data, children }: { data: ShellData; children: ReactNode }): ReactNode {
  const isPlain = useMatches().some(({ handle }) => (handle as ShellHandle | undefined)?.isPlain);
  return (
    <ShellContext value={data}>
      <AuthDialogProvider>
        <Frame header={isPlain ? <PlainHeader /> : <Header />} footer={!isPlain && <Footer />}>
          {children}
        </Frame>
      </AuthDialogProvider>
    </ShellContext>
  );
}
