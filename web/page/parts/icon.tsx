const outlines = {
  check: "M10.5 4a6.5 6.5 0 1 0 0 13 6.5 6.5 0 0 0 0-13zM15.5 15.5L20 20",
  tween: "M3 19c10 0 8-14 18-14",
  pictures: "M12 4l9 4.5-9 4.5-9-4.5zM3 12.5l9 4.5 9-4.5M3 16.5l9 4.5 9-4.5",
  convert: "M4 8h15M15 4l4 4-4 4M20 16H5M9 12l-4 4 4 4",
  paste: "M9 3h6v4H9zM9 5H5v16h14V5h-4",
  file: "M6 3h8l5 5v13H6zM14 3v5h5",
  folder: "M3 5h7l2 3h9v11H3z",
  copy: "M9 9h11v11H9zM15 5V4H4v11h1",
  download: "M12 4v11M7 11l5 5 5-5M5 20h14",
  done: "M5 13l4.5 4.5L19 7",
  play: "M8 5l11 7-11 7z",
  pause: "M8 5v14M16 5v14",
  about: "M12 3a9 9 0 1 0 0 18 9 9 0 0 0 0-18zM12 11v5.5M12 7.5v.1",
};

export function Icon({ name }: { name: keyof typeof outlines }) {
  return (
    <svg class="icon" viewBox="0 0 24 24" aria-hidden="true">
      <path d={outlines[name]} />
    </svg>
  );
}
