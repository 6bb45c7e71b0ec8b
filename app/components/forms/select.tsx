import type { ComponentProps, ReactNode } from "react";
import { Chevron } from "../ui/chevron";

export interface Option {
  value: string | number;
  label: string;
}

export function Select({ options, ...select }: ComponentProps<"select"> & { options: Option[] }): ReactNode {
  return (
    <div className="select">
      <select className="input" {...select}>
        {options.map(({ value, label }) => (
          <option key={value} value={value}>
            {label}
          </option>
        ))}
      </select>
      <Chevron size={18} />
    </div>
  );
}
