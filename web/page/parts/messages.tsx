import type { Answer } from "../protocol.ts";

/** The core's errors and warnings, as the command line words them. */
export function Messages({ answer }: { answer?: Answer }) {
  const draw = (level: string) => (text: string) => {
    const [cause, ...details] = text.trimEnd().split("\n");
    return (
      <div key={text} class={`message ${level}`}>
        <strong>{cause}</strong>
        {details.map((detail) => `\n${detail}`)}
      </div>
    );
  };
  return (
    <div class="messages" role="alert">
      {answer?.problems.map(draw("error"))}
      {answer?.warnings.map(draw("warning"))}
    </div>
  );
}
