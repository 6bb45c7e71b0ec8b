import { type ComponentProps, createElement, type FunctionComponent } from "react";

interface IconData {
  size: number;
  node: [tag: string, attributes: object][];
}

type IconProps = ComponentProps<"svg"> & { size?: number };

/**
 * The build puts this in the place of Lucide's own factory. That one works out a dozen attributes on every
 * render, and a page has fifty icons. Here the stroke is left to CSS.
 */
export default function createIcon({ size: grid, node }: IconData): FunctionComponent<IconProps> {
  const shapes = node.map(([tag, attributes]) => createElement(tag, attributes));
  const viewBox = `0 0 ${grid} ${grid}`;
  return ({ size = grid, className, "aria-label": label, ...props }) => (
    <svg
      className={className ? `lucide ${className}` : "lucide"}
      width={size}
      height={size}
      viewBox={viewBox}
      aria-label={label}
      aria-hidden={label ? undefined : true}
      {...props}
    >
      {shapes}
    </svg>
  );
}
