/**
 * The router does not reload a page's data after a refused post. Where a refusal means that stock, prices or
 * slots have changed, the page must show them as they now are, just as it would with scripts off.
 */
export function alwaysRevalidate(): boolean {
  return true;
}
