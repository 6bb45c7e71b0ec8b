export const api = {} as const;

export const apiProblems = {} as const;
