# The read-me of the Windows package. Each entry is a paragraph, to be read aloud.
welcome: "SwipSheep is a card game that you can play by ear. It is an unofficial version of the game by Yann Dupont, published by Djeco."
start: "Unpack the whole zip first. Then open SwipSheep in this folder, and listen. The Right arrow steps through your choices, and Enter takes one. Type help at any time."
smartscreen: "The program is not signed, so Windows may say that it protected your PC. Press Tab until you hear More info, and press Enter. Then press Tab until you hear Run anyway, and press Enter."
app-control: "If Smart App Control blocks it, there is no way past for one program. Escape closes that message. You could use another computer, or join someone's table in a browser."
firewall: "When you first invite guests, the firewall asks whether Python may use the network. Press Tab until you hear Allow, and press Enter. Only this needs an administrator. If you refuse, it does not ask again, and Python must be allowed in Windows Security."
voices: "The game speaks with the voices of Windows, which has none for Latvian. The larger zip, with Piper in its name, can add a natural voice from the menu. If you hear nothing, type doctor at the menu."
saves: "Your games are kept in your own folder, and not in this one, so a newer zip loses nothing. The manual and the licences are in the folders beside this file."
