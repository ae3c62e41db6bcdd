# The playlist that Present starts with. A name is a built-in demo; anything else is a path.
demos: [checkout, refund, resume, late-reply, ukrainian, real-page]
