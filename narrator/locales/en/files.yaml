# Export, import, and adding a bot or a chapter.
which-export: "Import needs a zip that export has made, or the folder that it was unzipped to."
which-yaml: "A bot or a chapter is a YAML file."
listed: "{number}: {file}."
choose:
  full: "Type its path, or put it in your Downloads folder to have it listed. Which file?"
  touch: "I look for it in the computer's Downloads folder. Which file will you choose?"
  app: "Which file will you choose?"
replace: "You have a file called {file} already. Shall I replace it?"
added-bot: "{who} is added. Choose this bot in a new game."
added-chapter: "\"{name}\" is added to the adventure, as chapter {number}."
exported: "Everyone's games are in {file}"
downloaded: "I have given the browser everyone's games, as {file} to save. Check that it has arrived."
unread: "Files that I cannot read: {count}. They are kept in the export, in its folder \"unread\"."
import: "Saved games in it: {count}. Finished games: {total}. It takes the place of everyone's games and progress here, and I keep a copy of those. Shall I import it?"
imported:
  full: "The games are imported. To bring back what was here before, import {file}"
  app: "The games are imported. To bring back what was here before, import {name}"
added-place: "{name} is on the map of your adventure."
