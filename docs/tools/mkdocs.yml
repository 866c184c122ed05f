# The manual as a site. build_site.py adds the folders and the menu.
site_name: Froth manual
use_directory_urls: false
theme:
  name: material
  font: false  # no page asks another host for anything
  palette: {scheme: slate, primary: black, accent: amber}
  features: [navigation.sections, search.highlight]
extra:
  generator: false
extra_css: [site.css]
plugins:
  - search: {separator: '[\s\-.:,(){}<>]+'}  # so that world.addBody is found as addBody
markdown_extensions:
  - toc: {permalink: true}
  - pymdownx.highlight
  - pymdownx.superfences
