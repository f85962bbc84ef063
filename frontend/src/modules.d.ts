declare module "icon:*" {
  const art: import("./ui/Icon").IconArt;
  export default art;
}

declare module "swagger-ui-dist/swagger-ui-es-bundle.js" {
  const swaggerUi: import("swagger-ui-dist").SwaggerUIBundle;
  export default swaggerUi;
}
