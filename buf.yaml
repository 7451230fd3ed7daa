version: v2
modules:
  - path: protos
lint:
  use: [STANDARD, COMMENT_MESSAGE, COMMENT_RPC, COMMENT_SERVICE, COMMENT_ENUM, COMMENT_FIELD]
  except: [SERVICE_SUFFIX] # The services are named for their roles: HostAgent, ProductSearch, ShelfGateway.
breaking:
  use: [FILE]
