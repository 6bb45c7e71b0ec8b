import type { ReactNode } from "react";
import { AuthDialogProvider } from "../auth/auth-dialog-provider";
import { Footer } from "../layout/footer";
import { Frame } from "../layout/frame";
import { usePageHandles } from "../layout/page-handle";
import { ShellContext, type ShellData } from "../layout/shell-data";
import { Header, PlainHeader } from "./header";

export function Shell({ data, children }: { data: ShellData; children: ReactNode }): ReactNode {
  const isPlain = usePageHandles().some((handle) => handle.isPlain);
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
