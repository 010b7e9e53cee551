refusal-overtaken = A later message or press of yours reached me before this one, so the later one stands.
refusal-still-working = I'm still working on your earlier requests. Ask again once I've answered them.
