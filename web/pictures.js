// Decodes a model's textures, as there is no Pillow here.

/** Resolves to RGBA from the top row, a width and a height, with no side above `longest`; or to nothing. */
export async function decodePicture(bytes, longest) {
  try {
    const picture = await createImageBitmap(new Blob([bytes]), { colorSpaceConversion: "none" });
    const scale = Math.min(1, longest / Math.max(picture.width, picture.height));
    const [width, height] = [picture.width, picture.height].map((side) => Math.max(Math.round(side * scale), 1));
    const pen = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
    pen.imageSmoothingQuality = "high";
    pen.drawImage(picture, 0, 0, width, height);
    picture.close();
    return [pen.getImageData(0, 0, width, height).data, width, height];
  } catch {
    return undefined;
  }
}
