import type { Source } from "./protocol.ts";

/** A game has thousands of these, so they are not even listed. */
const media = /\.(png|jpe?g|bmp|gif|webp|ogg|ogv|mp3|mp4|wav|midi?|avi|mpe?g|wmv|ttf|otf)$/i;

/** A dropped file or folder. Chromium opens only handles from `file://`; the others lack them. */
interface Item {
  name: string;
  isFolder: boolean;
  open(): Promise<File | Item[]>;
}

interface ItemWithHandle extends DataTransferItem {
  getAsFileSystemHandle?(): Promise<FileSystemHandle | null>;
}

function fromHandle(handle: FileSystemHandle): Item {
  const open = async () =>
    handle instanceof FileSystemDirectoryHandle
      ? Array.fromAsync(handle.values(), fromHandle)
      : (handle as FileSystemFileHandle).getFile();
  return { name: handle.name, isFolder: handle.kind === "directory", open };
}

async function readAll(reader: FileSystemDirectoryReader): Promise<Item[]> {
  const batch = await new Promise<FileSystemEntry[]>(reader.readEntries.bind(reader));
  return batch.length === 0 ? [] : [...batch.map(fromEntry), ...(await readAll(reader))];
}

function fromEntry(entry: FileSystemEntry): Item {
  const open = () =>
    entry.isDirectory
      ? readAll((entry as FileSystemDirectoryEntry).createReader())
      : new Promise<File>((entry as FileSystemFileEntry).file.bind(entry));
  return { name: entry.name, isFolder: entry.isDirectory, open };
}

async function itemOf(given: ItemWithHandle): Promise<Item[]> {
  const entry = given.webkitGetAsEntry();
  const handle = await given.getAsFileSystemHandle?.();
  if (handle) return [fromHandle(handle)];
  return entry ? [fromEntry(entry)] : [];
}

async function filesIn(items: Item[], folder: string): Promise<Source["files"]> {
  const files = items.map(async (item) => {
    const name = folder + item.name;
    const data = await item.open();
    if (data instanceof File) return [{ name, data }];
    const wanted = data.filter((each) => each.isFolder || !media.test(each.name));
    // A hidden file makes its folder exist, however empty.
    return [{ name: `${name}/.keep`, data: new Blob() }, ...(await filesIn(wanted, `${name}/`))];
  });
  return (await Promise.all(files)).flat();
}

/** Lists what was dropped. No file is read. */
export async function dropped(transfer: DataTransfer): Promise<Source> {
  const given = [...transfer.items].filter((item) => item.kind === "file");
  const items = (await Promise.all(given.map(itemOf))).flat();
  return { paths: items.map((item) => item.name), files: await filesIn(items, "") };
}
