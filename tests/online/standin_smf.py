"""The stand-in as SMF."""

from datetime import timedelta
from html import escape

from tests.online.standin import MEMBERS, PASSWORD, Refusal, StandIn, document, hidden, redirect


class Smf(StandIn):
    engine = "smf"
    hourly = 20

    def __init__(self, release):
        self.new = release == "2.1"
        self.one_at_a_time = False
        super().__init__()
        self.script = f"{self.origin}/board/index.php"
        self.thread = f"{self.script}?topic=7.0"

    def answer(self, request):
        query = request.query
        action = query.get("action", "topic")
        if request.session.get("broken"):
            return 500, "", {}
        if (
            action not in ("login", "login2")
            and not request.user
            and (action != "topic" or self.members_only)
        ):
            return self.do_login(request)
        return getattr(self, f"do_{action}{query.get('sa', '')}")(request)

    def page(self, request, body):
        header = f'<div class="user"><ul><li>{self.date(self.now())}</li></ul></div>' * bool(
            request.user or self.new
        )
        if request.user:
            header += (
                f'<li class="greeting">Hello <span>{request.user}</span></li><a href="?action=logout"></a>'
            )
        return 200, document(header + body), {}

    def date(self, when):
        return f"{when:%b %d, %Y, %I:%M %p}" if self.new else f"{when:%B %d, %Y, %I:%M:%S %p}"

    def fatal(self, request, words):
        page = self.page(request, f'<div id="fatal_error"><div class="padding">{words}</div></div>')[1]
        return Refusal(403 if self.new else 200, page, {})

    def do_login(self, request, error=""):
        return self.page(
            request,
            f'<form id="frmLogin" action="{self.script}?action=login2"><p class="error">{error}</p>'
            f'<input type="password" name="passwrd">{hidden(a1b2=self.token(request))}</form>',
        )

    def do_login2(self, request):
        if self.seconds - self.last_post.get("login", -9) < 2:
            raise self.fatal(request, "You will have to wait about 2 seconds to login again, sorry.")
        self.last_post["login"] = self.seconds
        if request.form["user"] not in MEMBERS or request.form["passwrd"] != PASSWORD:
            return self.do_login(request, "Password incorrect")
        request.session["user"] = request.form["user"]
        return redirect(self.thread)

    def links(self, number, pages, path):
        links = (
            f"<strong>{n}</strong>"
            if n == number
            else f'<a class="navPages" href="?{path}{(n - 1) * self.per_page}">{n}</a>'
            for n in range(1, pages + 1)
        )
        return f'<div class="pagelinks">{" ".join(links)}</div>'

    def entry(self, one, label):
        files = "".join(
            f'<a href="{self.script}?action=dlattach;attach={one.id}0;image">'
            f'<img src="{self.script}?action=dlattach;attach={one.id}1;image"></a>'
            for _ in one.files
        )
        return f"""<div class="{"approvebg" if one.queued else "windowbg"}">
          <div class="poster"><h4><a>{one.author}</a></h4></div><div class="keyinfo">
          <h5 id="subject_{one.id}"><a href="{self.script}?topic=7.msg{one.id}">{escape(one.subject)}</a></h5>
          <div class="smalltext">« {label} on: {self.date(one.when)} »</div></div>
          <div class="inner" id="msg_{one.id}">{self.shown(one.text)}</div>
          <div id="msg_{one.id}_footer">{files}</div></div>"""

    def do_topic(self, request):
        topic, _, offset = request.query["topic"].partition(".")
        if topic != "7":
            raise self.fatal(request, "The topic you are looking for appears to be missing.")
        visible = [post for post in self.posts if not post.queued or post.author == request.user]
        posts, number, pages = self.page_of(visible, offset if offset.isdecimal() else 10**6)
        entries = "".join(self.entry(post, f"Reply #{n}" if n else "") for n, post in posts)
        return self.page(request, self.links(number, pages, "topic=7.") + entries)

    def do_post(self, request, error=""):
        if self.locked:
            raise self.fatal(request, "This topic is locked, you are not allowed to post or modify messages.")
        edited = f";msg={request.query['msg']}" if "msg" in request.query else ""
        kept = '<input type="checkbox" name="attach_del[]" value="1" checked>'
        kept *= bool(edited and self.post_of(request.query["msg"]).files)
        return self.page(
            request,
            f'<form id="postmodify" action="{self.script}?action=post2{edited}"'
            ' enctype="multipart/form-data">'
            f'<div id="errors">{error}</div><input name="subject" value="Re: Tanks"><textarea name="message">'
            f'</textarea><input type="file" name="attachment[]"><input type="checkbox" name="lock">{kept}'
            f"{hidden(topic=7, last_msg=self.posts[-1].id, seqnum=self.token(request))}</form>",
        )

    def do_post2(self, request):
        form, edited = request.form, request.query.get("msg")
        made = request.session.get("tokens", {}).pop(form["seqnum"], None)
        if not made or made[1] != request.agent:
            request.session["broken"] = self.new and "attachment[]" in form
            return self.do_post(request, "Your session timed out while posting.")
        if not edited and int(form.get("last_msg", 10**9)) < self.posts[-1].id:
            request.session["broken"] = self.new and "attachment[]" in form
            return self.do_post(request, "Warning - while you were typing a new reply has been posted.")
        if len(form["message"]) > self.longest:
            return self.do_post(request, f"The message exceeds the maximum allowed length ({self.longest}).")
        if not edited and self.is_flooding("posts", restarts=True):
            raise self.fatal(
                request, f"The last posting from your IP was less than {self.flood} seconds ago."
            )
        files = [form["attachment[]"]] if "attachment[]" in form else []
        if files and len(files[0]) > self.largest and not self.new:
            raise self.fatal(
                request, "Your file is too large. The maximum attachment size allowed is 128 KB."
            )
        files = [file for file in files if len(file) <= self.largest]
        if edited:
            post = self.post_of(edited)
            post.text, post.edits = form["message"], post.edits + 1
            post.files = (post.files if "attach_del[]" in form else []) + files
        else:
            self.add(request.user, form["message"], files)
        self.locked = "lock" in form
        return redirect(f"{self.script}?topic=7.new#new")

    def do_pm(self, request):
        sent = request.query.get("f") == "sent"
        own = [one for one in self.messages if request.user == (one.author if sent else one.to)]
        listed, number, pages = self.page_of(own, request.query.get("start", 10**6))
        shown, table = [one for _, one in listed], ""
        if self.one_at_a_time:
            rows = (
                f'<tr><td><a href="?action=pm;pmid={one.id}">{one.subject}</a></td></tr>' for one in shown
            )
            table = f"<table>{''.join(rows)}</table>"
            shown = [one for one in own if str(one.id) == request.query.get("pmid")] or shown[-1:]
            table = (
                table.replace(f'?action=pm;pmid={shown[0].id}"', f'#msg{shown[0].id}"') if shown else table
            )
        entries = "".join(self.entry(one, "Sent") for one in shown)
        links = self.links(number, pages, "action=pm;start=")
        return self.page(request, f'<div id="personal_messages">{links}{table}{entries}</div>')

    def do_pmsend(self, request, error=""):
        return self.page(
            request,
            f'<form id="postmodify" action="{self.script}?action=pm;sa=send2"><div id="errors">{error}</div>'
            f"""{'<input name="pm_vv[code]">' * self.captcha}{hidden(seqnum=self.token(request))}</form>""",
        )

    def do_pmsend2(self, request):
        form = request.form
        if self.is_flooding("messages", restarts=True):
            raise self.fatal(
                request, f"The last message from your IP was less than {self.flood} seconds ago."
            )
        if sum(one.when > self.now() - timedelta(hours=1) for one in self.messages) >= self.hourly:
            raise self.fatal(
                request, f"You have exceeded the limit of {self.hourly} personal messages per hour."
            )
        if form["to"] not in MEMBERS:
            return self.do_pmsend(request, f"Unable to find member '{form['to']}'.")
        assert form["outbox"] and len(form["subject"]) <= 60
        self.write(request.user, form["to"], form["message"], form["subject"])
        return redirect(f"{self.script}?action=pm;f=inbox;done=sent")
