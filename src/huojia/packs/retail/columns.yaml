# How shops label their columns and word their values, beyond the base pack's words.
columns:
  prodNo: [商家编码, 货品编号, 货品编码, 物料编码, 物料号, 宝贝id, 条码, 条形码, 商品条码, variant sku, seller sku, asin, ean, upc,
    gtin, barcode, part number]
  productName: [宝贝标题, 宝贝名称, 货品名称, 物料名称, sku名称, listing title]
  productType: [商品类目, 类目名称, 末级类目, 叶子类目, 所属分类, department]
  description: [宝贝描述, body html]
  coreBenefits: [五点描述, bullet point, bullet points]
  price: [一口价, 到手价, 活动价, 促销价, 市场价, 建议零售价, variant price, regular price, msrp, rrp]
  family: [spu, spu编号, spu编码, 款号, parent sku, item group id]
  onSale: [库存状态, 是否有货, in stock, stock status]
  popularity: [已售, 评价数, 评论数, review count]

values:
  vague_header: [条码, 条形码, 商品条码, asin, ean, upc, gtin, barcode, part number, department, 市场价, 建议零售价,
    regular price, msrp, rrp, 库存状态, 是否有货, in stock, stock status, 评价数, 评论数, review count]
  on_sale: [有货, 现货, 有库存, in stock, in_stock, instock]
  off_sale: [缺货, 无货, 售罄, 已售罄, 售完, 已售完, 停产, 已停产, 仓库中, out of stock, out_of_stock, outofstock, sold out]
