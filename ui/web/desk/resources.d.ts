// bundle.mjs makes these from the folders of resources/.

declare module "resources:icons" {
  /** SVG, by the name of its file. */
  const icons: Record<string, string>;
  export default icons;
}

declare module "resources:translations" {
  /** By language code, and then by the English. */
  const translations: Record<string, Record<string, string>>;
  export default translations;
}
