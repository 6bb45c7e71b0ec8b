import { type ComponentProps, useEffect, useRef, useState } from "react";
import { useHydrated } from "../ui/use-hydrated";

const SLIDE_MS = 6000;
const SWIPE_PIXELS = 10;

interface CarouselControls {
  /** False without scripts, and for a shopper who asked for less motion. */
  canPlay: boolean;
  isStopped: boolean;
  toggle(): void;
  frame: ComponentProps<"section">;
}

function advance(frame: HTMLElement | null, step: number): void {
  const bars = [...(frame?.querySelectorAll("input") ?? [])];
  const next = bars[(bars.findIndex((bar) => bar.checked) + step + bars.length) % bars.length];
  if (next) next.checked = true;
}

/** Adds the timer and the swipe. */
export function useCarousel(): CarouselControls {
  const ref = useRef<HTMLElement>(null);
  const pressedAt = useRef<number>(undefined);
  const [isStopped, setStopped] = useState(false);
  const [isHovered, setHovered] = useState(false);
  const [isFocused, setFocused] = useState(false);
  const canPlay = useHydrated() && !matchMedia("(prefers-reduced-motion: reduce)").matches;
  const isPlaying = canPlay && !isStopped && !isHovered && !isFocused;

  useEffect(() => {
    if (!isPlaying) return;
    const timer = setInterval(() => advance(ref.current, 1), SLIDE_MS);
    return () => clearInterval(timer);
  }, [isPlaying]);

  return {
    canPlay,
    isStopped,
    toggle() {
      setStopped(!isStopped);
      // Pressing Play is a clearer wish than the pointer and focus that pressing it brought along.
      setHovered(false);
      setFocused(false);
    },
    frame: {
      ref,
      onPointerEnter: () => setHovered(true),
      onPointerLeave: () => setHovered(false),
      onFocus: () => setFocused(true),
      onBlur: () => setFocused(false),
      onDragStart: (event) => event.preventDefault(),
      onPointerDown({ clientX }) {
        pressedAt.current = clientX;
      },
      onPointerUp({ clientX }) {
        const distance = clientX - (pressedAt.current ?? clientX);
        pressedAt.current = undefined;
        const towardsStart = document.dir === "rtl" ? distance > 0 : distance < 0;
        if (Math.abs(distance) >= SWIPE_PIXELS) advance(ref.current, towardsStart ? 1 : -1);
      },
    },
  };
}
