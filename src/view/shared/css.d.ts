declare module '*.css' {
  const styleText: string;
  export default styleText;
}
