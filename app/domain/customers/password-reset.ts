export const RESET = { codeDigits: 6, codeTries: 5, codeMinutes: 10, linkMinutes: 60 } as const;

export const resetLinkPath = (token: string): string => `/reset-password/${token}`;
