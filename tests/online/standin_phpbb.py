"""The stand-in as phpBB."""

from html import escape

from tests.online.standin import MEMBERS, PASSWORD, Refusal, StandIn, document, hidden, redirect


class Phpbb(StandIn):
    engine = "phpbb"
    flood = 15
    longest = 60_000
    largest = 256 * 1024

    def __init__(self):
        super().__init__()
        self.thread = f"{self.origin}/viewtopic.php?f=2&t=7"

    def answer(self, request):
        script = request.path.strip("/").removesuffix(".php")
        public = script == "viewtopic" and not self.members_only
        if request.query.get("mode") == "login" or not (request.user or public):
            return self.log_in(request)
        return getattr(self, script)(request)

    def page(self, request, body, head=""):
        name = f'<li id="username_logged_in"><span class="username">{request.user}</span></li>'
        header = f'{name}<a href="./ucp.php?mode=logout"></a>' if request.user else ""
        return 200, document(f'{header}{body}<span title="UTC">UTC</span>', head), {}

    def notice(self, request, words, onward=""):
        head = f'<meta http-equiv="refresh" content="3; url={onward}">' if onward else ""
        return Refusal(*self.page(request, f'<div id="message"><p>{words}</p></div>', head))

    def is_valid(self, request):
        """A token may be used again, but not in the second that it was made."""
        made = request.session.get("tokens", {}).get(request.form["form_token"])
        return made and int(self.seconds) > int(made[0]) and made[1] == request.agent

    def log_in(self, request):
        error, form = "", request.form
        if "login" in form:
            error = (
                "You have specified an incorrect password."
                if self.is_valid(request)
                else "The form was invalid."
            )
            if self.is_valid(request) and form["username"] in MEMBERS and form["password"] == PASSWORD:
                request.session["user"] = form["username"]
                return redirect("./viewtopic.php?t=7")
        return self.page(
            request,
            f'<form id="login" action="./ucp.php?mode=login"><div class="error">{error}</div>'
            f'<input type="password" name="password">{hidden(form_token=self.token(request))}</form>',
        )

    def viewtopic(self, request):
        if request.query.get("t", "7") != "7":
            raise self.notice(request, "The requested topic does not exist.")
        visible = [post for post in self.posts if not post.queued]
        posts, number, pages = self.page_of(
            visible, request.query.get("start", 10**6 * ("p" in request.query))
        )
        links = "".join(f'<li class="{"active" * (n == number)}">{n}</li>' for n in range(1, pages + 1))
        picture = '<dl class="attachbox"><dd><dl><dt><img src="./download/file.php?id=1"></dt></dl></dd></dl>'
        entries = "".join(
            f"""<div id="p{post.id}" class="post"><p class="author"><a class="username">{post.author}</a>
            <time datetime="{post.when.isoformat()}">{post.when:%a %b %d, %Y %I:%M %p}</time></p>
            <div class="content">{self.shown(post.text)}</div>{picture * len(post.files)}</div>"""
            for _, post in posts
        )
        address = f'<link rel="canonical" href="{self.origin}/viewtopic.php?t=7&amp;start={posts[0][0]}">'
        return self.page(request, f'<div class="pagination"><ul>{links}</ul></div>{entries}', address)

    def form(self, request, action, error="", **fields):
        error = f'<p class="error">{error}</p>' if error else ""
        captcha = '<input name="confirm_code">' * (self.captcha and "compose" in action)
        return self.page(
            request,
            f'<form id="postform" action="{action}" enctype="multipart/form-data">{error}{captcha}'
            f'<textarea name="message" id="message">{escape(request.form.get("message", ""))}</textarea>'
            '<input type="file" name="fileupload">'
            f'<input type="submit" name="preview">{hidden(form_token=self.token(request), **fields)}</form>',
        )

    def fault(self, request, new=True):
        if not self.is_valid(request) or "preview" in request.form:
            return "The submitted form was invalid. Try submitting again."
        if len(request.form["message"]) > self.longest:
            return f"The maximum number of allowed characters is {self.longest}."
        if len(request.form.get("fileupload", b"")) > self.largest:
            return "The file is too big, maximum allowed size is 256 KiB."
        if new and self.is_flooding(request.user, restarts=False):
            return "You cannot make another post so soon after your last."
        return ""

    def posting(self, request):
        if self.locked:
            raise self.notice(request, "This topic is locked, you cannot edit posts or make further replies.")
        edited, form = request.query.get("p"), request.form
        action = f"./posting.php?mode=edit&amp;p={edited}" if edited else "./posting.php?mode=reply&amp;t=7"
        last = self.posts[-1].id
        if "post" not in form or int(form.get("topic_cur_post_id", last)) < last:
            return self.form(request, action, topic_cur_post_id=last)
        if error := self.fault(request, new=not edited):
            return self.form(request, action, error, topic_cur_post_id=last)
        files = [form["fileupload"]] if "fileupload" in form else []
        assert not (files and "[attachment=" in form["message"]), "it would be renumbered"
        post = self.post_of(edited) if edited else self.add(request.user, form["message"])
        post.text, post.files, post.edits = form["message"], post.files + files, post.edits + bool(edited)
        if post.queued:
            raise self.notice(request, "It will need to be approved by a moderator.", "./viewforum.php?f=2")
        return redirect(f"./viewtopic.php?p={post.id}#p{post.id}")

    def memberlist(self, request):
        if request.query["un"] not in MEMBERS:
            raise self.notice(request, "The requested user does not exist.")
        user = MEMBERS.index(request.query["un"]) + 1
        return self.page(request, f'<a href="./ucp.php?i=pm&amp;mode=compose&amp;u={user}">Send</a>')

    def ucp(self, request):
        query = request.query
        if query.get("mode") == "compose":
            return self.compose(request, int(query["u"]))
        if query.get("mode") == "view":
            one = self.messages[int(query["p"]) - 1]
            one.read = True
            return self.page(
                request,
                f"""<div id="post-{one.id}" class="post pm"><p class="author"><strong>Sent:</strong>
                {one.when:%a %b %d, %Y %I:%M %p}<br><a class="username">{one.author}</a></p>
                <div class="content">{self.shown(one.text)}</div></div>""",
            )
        holds = {
            "inbox": lambda one: one.to == request.user,
            "outbox": lambda one: one.author == request.user and not one.read,
            "sentbox": lambda one: one.author == request.user and one.read,
        }
        listed, number, pages = self.page_of(
            [*filter(holds[query["folder"]], self.messages[::-1])], query["start"]
        )
        rows = "".join(
            f'<dl><a class="topictitle" href="./ucp.php?i=pm&amp;mode=view&amp;p={one.id}">'
            f'{escape(one.subject)}</a><a class="username">{one.author}</a></dl>'
            for _, one in listed
        )
        return self.page(request, rows + '<a rel="next"></a>' * (number < pages))

    def compose(self, request, user):
        action, to = f"./ucp.php?i=pm&amp;mode=compose&amp;u={user}", f"address_list[u][{user}]"
        if "post" not in request.form or (error := self.fault(request)):
            return self.form(request, action, error if request.form else "", **{to: "to"})
        assert request.form[to] == "to"
        one = self.write(request.user, MEMBERS[user - 1], request.form["message"], request.form["subject"])
        raise self.notice(
            request, "This message has been sent.", f"./ucp.php?i=pm&amp;mode=view&amp;p={one.id}"
        )
