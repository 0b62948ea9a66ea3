import type { ComponentChildren } from "preact";
import { useLayoutEffect, useRef, useState } from "preact/hooks";

export const rowHeight = 22;
/** Rows are drawn in runs of this many, so that most scrolling draws nothing. */
const run = 20;

interface Props {
  label: string;
  count: number;
  /** Brought into view whenever this object changes. */
  target?: { row: number };
  /** Draws the rows from `first` up to `end`, each at its own height from the top. */
  children(first: number, end: number): ComponentChildren;
}

/** A scrolling list of any length, of which only the rows near the screen exist. */
export function Rows({ label, count, target, children }: Props) {
  const box = useRef<HTMLElement>(null);
  const [firstRun, setFirstRun] = useState(0);
  const follow = () => setFirstRun(Math.floor((box.current?.scrollTop ?? 0) / rowHeight / run));

  useLayoutEffect(() => {
    if (!box.current) return;
    const rowsAbove = Math.ceil(box.current.clientHeight / rowHeight / 3);
    box.current.scrollTo(0, ((target?.row ?? 0) - rowsAbove) * rowHeight);
    follow();
  }, [target]);

  const onScreen = Math.ceil(Math.max(screen.height, innerHeight) / rowHeight);
  const first = Math.max(firstRun - 1, 0) * run;
  return (
    // biome-ignore lint/a11y/noNoninteractiveTabindex: the keyboard must be able to scroll it.
    <section class="rows" ref={box} tabIndex={0} aria-label={label} onScroll={follow}>
      <div style={{ height: `${count * rowHeight}px`, "--row": `${rowHeight}px` }}>
        {children(first, Math.min(first + onScreen + 3 * run, count))}
      </div>
    </section>
  );
}
