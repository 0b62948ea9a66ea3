import type { Source } from "./protocol.ts";
import { chosen, isMedia } from "./source.ts";

async function readAll(reader: FileSystemDirectoryReader): Promise<FileSystemEntry[]> {
  const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  return batch.length === 0 ? [] : [...batch, ...(await readAll(reader))];
}

async function filesIn(entries: FileSystemEntry[], folder: string): Promise<Source["files"]> {
  const files = entries.map(async (entry) => {
    const name = folder + entry.name;
    if (entry.isDirectory) {
      return filesIn(await readAll((entry as FileSystemDirectoryEntry).createReader()), `${name}/`);
    }
    if (isMedia(name)) return [];
    return [
      { name, data: await new Promise<File>((entry as FileSystemFileEntry).file.bind(entry)) },
    ];
  });
  return (await Promise.all(files)).flat();
}

function chosenIn(picker: HTMLInputElement, folder: string): Promise<Source> {
  return new Promise((resolve) => {
    const take = () => {
      // A hidden file makes the folder exist, however empty.
      const keep = { name: `${folder}/.keep`, data: new Blob() };
      resolve({ paths: [folder], files: [keep, ...chosen([...(picker.files ?? [])]).files] });
    };
    picker.addEventListener("change", take, { once: true });
    // The folder holds no file.
    picker.addEventListener("cancel", take, { once: true });
  });
}

/**
 * The picker that is to take a dragged folder, which it does only if the page leaves the drag alone.
 *
 * From `file://`, Chromium opens no entries, and its handles leave out names that it finds unsafe,
 * such as a map's that starts with a space. A folder picker lists them all.
 */
export function pickerUnder({ target }: DragEvent): HTMLInputElement | undefined {
  const isChromium = "getAsFileSystemHandle" in DataTransferItem.prototype;
  return isChromium && target instanceof HTMLInputElement && target.webkitdirectory
    ? target
    : undefined;
}

/** Lists what was dropped. No file is read. */
export async function dropped(event: DragEvent, transfer: DataTransfer): Promise<Source> {
  const entries = [...transfer.items].flatMap((item) => item.webkitGetAsEntry() ?? []);
  const [first, ...others] = entries;
  const picker = pickerUnder(event);
  if (picker && first?.isDirectory && others.length === 0) return chosenIn(picker, first.name);
  event.preventDefault();
  if (!entries.some((entry) => entry.isDirectory)) return chosen([...transfer.files]);
  return { paths: entries.map((entry) => entry.name), files: await filesIn(entries, "") };
}
