/** The bundler gives a style sheet that a script imports as its minified text. */
declare module "*.css" {
  const text: string;
  export default text;
}
