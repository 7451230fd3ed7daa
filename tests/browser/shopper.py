"""The page as a shopper uses it."""

from playwright.async_api import expect

FAMILY = "我爸68岁有高血压，想给他和5岁的女儿都配点保险，预算3000"


class Shopper:
    """Its locators look in the latest turn."""

    def __init__(self, page):
        self.page = page
        self.box = page.get_by_role("textbox")
        self.turns = page.get_by_role("article")
        self.turn = self.turns.last
        self.cards = self.turn.locator(".card")
        self.names = self.cards.get_by_role("heading")
        self.steps = self.turn.locator(".steps > li")

    def button(self, name):
        return self.page.get_by_role("button", name=name, exact=True)

    async def send(self, message):
        await expect(self.page.locator("[name=send]")).to_be_visible()
        await self.box.fill(message)
        await self.box.press("Enter")

    async def ask(self, message):
        await self.send(message)
        await self.sees("done")

    async def sees(self, state):
        await expect(self.turn).to_have_attribute("data-state", state)

    async def last_run(self):
        """What the API says, to hold the page against."""
        session = await self.page.evaluate("fetch(`/agent/sessions/${sessionStorage.session}`).then((r) => r.json())")
        return session["runs"][-1]
