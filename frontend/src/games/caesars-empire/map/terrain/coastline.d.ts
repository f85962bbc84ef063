declare module "virtual:coastline" {
  const path: string;
  export default path;
}
