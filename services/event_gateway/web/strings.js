// The page's own words. Whatever belongs to a domain comes from the profile or from events.

const zh = {
  otherLanguage: "English",
  demo: "演示数据，产品均为虚构",
  clear: "清空对话",
  productCount: (count) => `已收录 ${count.toLocaleString("zh")} 款产品`,
  tryOne: "试着这样问",
  live: "只看在售的",
  liveMeans: "每次回答前，都重新核对货架。",
  sourced: "句句有出处",
  sourcedMeans: "卡片上的内容，都来自产品档案。",
  candid: "不确定就明说",
  candidMeans: "没能核对的条件，会一一标出来。",
  smallPrint: "这里列出的是候选产品，不构成购买建议。",

  message: "说说你的需求，或输入产品名称",
  send: "发送",
  stop: "停止",
  tooLong: (most) => `一条消息最多 ${most} 个字，请删减后再发送。`,

  sending: "正在发送",
  working: "正在处理",
  reconnecting: "连接中断，正在重连",
  steps: (count) => `查看过程（${count} 步）`,

  applied: "已筛选",
  unapplied: "未能核对",
  toConfirm: "还需确认",
  products: "产品",
  group: (want) => `给${want}`,
  cardCount: (count) => `${count} 款`,
  reason: "入选原因",
  risk: "注意",
  unconfirmed: (items) => `待确认：${items.join("、")}`,
  noPrice: "价格未提供",
  open: "查看详情",
  askAbout: "问问这款",
  comparison: "对比",
  emptyShelf: "这次货架是空的",
  starter: (label) => `${label}：`,
  clauseSeparator: "，",

  more: "换一批",
  retry: "再试一次",
  edit: "修改问题",
  reload: "重新加载",
  unreachable: "暂时连不上服务，请检查网络，稍后再试。",
  refusals: {
    401: "登录已失效，请从原来的入口重新打开这个页面。",
    403: "当前账号没有权限，请从原来的入口重新打开这个页面。",
    404: "这次回复已经过期，请重新发送。",
    429: "发送得太快了，请稍等片刻再试。",
  },
};

const en = {
  otherLanguage: "中文",
  demo: "Demo: fictional products",
  clear: "Clear conversation",
  productCount: (count) => `A catalogue of ${count.toLocaleString("en")} products`,
  tryOne: "Try asking",
  live: "On sale right now",
  liveMeans: "The shelf is checked again for every answer.",
  sourced: "Nothing made up",
  sourcedMeans: "Each card comes from the product's dossier.",
  candid: "Open about gaps",
  candidMeans: "What could not be checked is marked.",
  smallPrint: "These are candidates to look at, not advice to buy.",

  message: "Say what you are looking for",
  send: "Send",
  stop: "Stop",
  tooLong: (most) => `A message can have ${most} characters at most. Please shorten it.`,

  sending: "Sending",
  working: "Working on it",
  reconnecting: "Connection lost, reconnecting",
  steps: (count) => `Show the steps (${count})`,

  applied: "Applied",
  unapplied: "Not checked",
  toConfirm: "Still to confirm",
  products: "Products",
  group: (want) => `For ${want}`,
  cardCount: (count) => `${count} shown`,
  reason: "Why it is here",
  risk: "Note",
  unconfirmed: (items) => `Unconfirmed: ${items.join(", ")}`,
  noPrice: "No price given",
  open: "Details",
  askAbout: "Ask about it",
  comparison: "Comparison",
  emptyShelf: "The shelf is empty this time",
  starter: (label) => `${label}: `,
  clauseSeparator: ", ",

  more: "Show me more",
  retry: "Try again",
  edit: "Edit my message",
  reload: "Reload",
  unreachable: "The service cannot be reached. Check your connection and try again shortly.",
  refusals: {
    401: "Your sign-in has expired. Open this page again from where you first came.",
    403: "This account is not allowed here. Open this page again from where you first came.",
    404: "This reply has expired. Please send your message again.",
    429: "That was too many messages at once. Wait a moment and try again.",
  },
};

const wanted = new URLSearchParams(location.search).get("lang") ?? navigator.language;

export const [language, otherLanguage] = wanted.startsWith("zh") ? ["zh", "en"] : ["en", "zh"];
export const t = { zh, en }[language];

/** What to tell the user about a request that failed. */
export const explain = (error) => t.refusals[error.status] ?? (error.retryable ? t.unreachable : error.message);
