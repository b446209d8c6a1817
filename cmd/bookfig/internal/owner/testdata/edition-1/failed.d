plain.svg plain.pdf: plain.yaml
bad.svg bad.pdf: bad.yaml bookfig-failed
plain.yaml:
bad.yaml:
bookfig-failed:
