export const adminProblems = {
  stockInvalid: "Enter a whole number, or leave it empty for unlimited stock",
} as const;
