import { useLayoutEffect, useMemo, useState } from "preact/hooks";
import { figure, useTranslate } from "../language.ts";
import { Icon } from "../parts/icon.tsx";
import type { Curve } from "../protocol.ts";

const framesPerSecond = 60;
const framesAtRest = 40;

/** The frame that is on show, which runs by the clock while it plays. */
function useFrame(last: number, isPlaying: boolean) {
  const [frame, setFrame] = useState(0);
  useLayoutEffect(() => {
    if (!isPlaying) return;
    const start = performance.now();
    let request = requestAnimationFrame(function draw() {
      const passed = Math.floor(((performance.now() - start) * framesPerSecond) / 1000);
      setFrame(passed % (last + framesAtRest));
      request = requestAnimationFrame(draw);
    });
    return () => cancelAnimationFrame(request);
  }, [last, isPlaying]);
  return [Math.min(frame, last), setFrame] as const;
}

/** `share` is the value's place between the lowest and the highest. */
function pose(move: string, value: number, share: number) {
  switch (move) {
    case "y":
      return { top: `${share * 100}%` };
    case "opacity":
      return { opacity: value / 255 };
    case "zoom":
      return { scale: `${value}%` };
    case "angle":
      return { rotate: `${value}deg` };
    default:
      return { left: `${share * 100}%` };
  }
}

/** Draws the values that the generated code gave. */
export function TweenPreview(props: {
  curve: Curve;
  move: string;
  isShown: boolean;
  isStale: boolean;
}) {
  const t = useTranslate();
  const { values, typical } = props.curve;
  const last = values.length - 1;
  const [isPlaying, setIsPlaying] = useState(!matchMedia("(prefers-reduced-motion)").matches);
  const [frame, setFrame] = useFrame(last, isPlaying && props.isShown && !props.isStale);

  const { low, high, shareOf, points } = useMemo(() => {
    const low = values.reduce((a, b) => Math.min(a, b));
    const high = values.reduce((a, b) => Math.max(a, b));
    const shareOf = (value: number) => (high === low ? 0.5 : (value - low) / (high - low));
    const points = values.map((value, at) => `${at},${1 - shareOf(value)}`).join(" ");
    return { low, high, shareOf, points };
  }, [values]);
  const value = values[frame] ?? 0;

  return (
    <section class="panel preview" inert={props.isStale} aria-label={t("Preview", "プレビュー")}>
      <header>
        <h2>{t("Preview", "プレビュー")}</h2>
        <span class="hint">
          {typical
            ? t("Example numbers stand in for the variables", "変数は、仮の数値に置き換えています")
            : t("Computed by running the generated code", "生成したコードを実行した結果です")}
        </span>
      </header>
      <div class="scenes">
        <div class="plot">
          <span class="high">{figure(high)}</span>
          <span class="low">{figure(low)}</span>
          <span class="last">{t(`${figure(last)} frames`, `${figure(last)} フレーム`)}</span>
          <svg
            viewBox={`0 0 ${last} 1`}
            preserveAspectRatio="none"
            role="img"
            aria-label={t("The value at each frame", "フレームごとの値")}
          >
            <polygon points={`0,1 ${points} ${last},1`} />
            <polyline points={points} />
          </svg>
          <i style={{ left: `${(frame / last) * 100}%`, bottom: `${shareOf(value) * 100}%` }} />
        </div>
        <div class="stage" aria-hidden="true">
          <div>
            <i style={pose(props.move, value, shareOf(value))} />
          </div>
        </div>
      </div>
      <div class="transport">
        <button
          type="button"
          aria-label={isPlaying ? t("Pause", "一時停止") : t("Play", "再生")}
          onClick={() => setIsPlaying(!isPlaying)}
        >
          <Icon name={isPlaying ? "pause" : "play"} />
        </button>
        <input
          type="range"
          aria-label={t("Frame", "フレーム")}
          max={last}
          value={frame}
          onFocus={() => setIsPlaying(false)}
          onInput={(event) => setFrame(event.currentTarget.valueAsNumber)}
        />
        <span class="reading">
          {t("Frame", "フレーム")} <b>{figure(frame)}</b> {t("Value", "値")} <b>{figure(value)}</b>
        </span>
      </div>
    </section>
  );
}
