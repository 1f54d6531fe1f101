import type { StoredPage } from './pages.ts';

/** The largest copy of a picture that fits a box: enlarged by a whole number, or shrunk by averaging. */
export function fitPicture(picture: StoredPage, boxWidth: number, boxHeight: number): StoredPage {
  const fit = Math.min(boxWidth / picture.width, boxHeight / picture.height);
  const scale = fit >= 1 ? Math.floor(fit) : fit;
  const width = Math.max(1, Math.round(picture.width * scale));
  const height = Math.max(1, Math.round(picture.height * scale));
  const rgba = new Uint8Array(width * height * 4);
  const sum = new Float64Array(4);
  for (let y = 0; y < height; y++) {
    const [top, bottom] = [(y * picture.height) / height, ((y + 1) * picture.height) / height];
    for (let x = 0; x < width; x++) {
      const [left, right] = [(x * picture.width) / width, ((x + 1) * picture.width) / width];
      sum.fill(0);
      for (let v = Math.floor(top); v < bottom; v++) {
        for (let u = Math.floor(left); u < right; u++) {
          const from = (v * picture.width + u) * 4;
          const area = (Math.min(right, u + 1) - Math.max(left, u)) * (Math.min(bottom, v + 1) - Math.max(top, v));
          const weight = area * picture.rgba[from + 3];
          for (let channel = 0; channel < 3; channel++) sum[channel] += picture.rgba[from + channel] * weight;
          sum[3] += weight;
        }
      }
      const to = (y * width + x) * 4;
      for (let channel = 0; channel < 3; channel++) rgba[to + channel] = Math.round(sum[channel] / sum[3]);
      rgba[to + 3] = Math.round(sum[3] / ((right - left) * (bottom - top)));
    }
  }
  return { width, height, rgba };
}
