import { wrap } from "comlink";
import { useContext, useEffect, useState } from "preact/hooks";
import { LanguageContext, type Translate, translator } from "./language.ts";
import type { Answer, Language, Request, Source } from "./protocol.ts";
import type { Api } from "./worker/worker.ts";

const workerAddress = URL.createObjectURL(new Blob([WORKER_SCRIPT], { type: "text/javascript" }));

function explain(failure: unknown, t: Translate): string {
  const isUnreadable = failure instanceof Error && /^Not(Readable|Found)Error$/.test(failure.name);
  return isUnreadable
    ? t(
        "error: a file has changed since it was opened\n  = help: drop it here again",
        "エラー: 開いた後に、ファイルが変更されています\n  = ヒント: もう一度ドロップしてください",
      )
    : t(
        `error: this could not be finished in the browser (${failure})\n  = help: try wolfev.exe`,
        `エラー: ブラウザ上では処理できませんでした（${failure}）\n  = ヒント: wolfev.exe をお試しください`,
      );
}

/** The C++ core in its worker. One that has failed is replaced. */
class Core {
  private worker = new Worker(workerAddress);
  private api = wrap<Api>(this.worker);
  private open?: Source;

  async ask(request: Request, language: Language, source?: Source): Promise<Answer> {
    const toOpen = source === this.open ? undefined : source;
    this.open = source ?? this.open;
    try {
      return await this.api.ask({ ...request, language }, toOpen);
    } catch (failure) {
      this.worker.terminate();
      this.worker = new Worker(workerAddress);
      this.api = wrap<Api>(this.worker);
      this.open = undefined;
      const problems = [explain(failure, translator(language))];
      return { output: "", remarks: "", problems, warnings: [], files: {} };
    }
  }
}

const core = new Core();
/** Requests wait here, where those that are no longer wanted can be dropped. */
let queue = Promise.resolve();

export interface Reply {
  /** The latest, which stays on the screen while the next is worked out. */
  answer?: Answer;
  /** It answers the request as that now stands. */
  isFresh: boolean;
}

/** Asks again whenever the request, the language or the source changes. */
export function useAnswer(request: Request | undefined, source?: Source): Reply {
  const language = useContext(LanguageContext);
  const key = JSON.stringify([request, language]);
  const [latest, setLatest] = useState<{ answer: Answer; key: string; source?: Source }>();
  const isFresh = latest?.key === key && latest.source === source;

  useEffect(() => {
    if (!request || isFresh) return;
    let isWanted = true;
    queue = queue.then(async () => {
      if (!isWanted) return;
      const answer = await core.ask(request, language, source);
      if (isWanted) setLatest({ answer, key, source });
    });
    return () => {
      isWanted = false;
    };
  }, [key, source]);

  return { answer: latest?.source === source ? latest?.answer : undefined, isFresh };
}
