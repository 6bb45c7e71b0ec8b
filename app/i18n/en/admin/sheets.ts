export const sheets = {} as const;

export const sheetProblems = {} as const;
