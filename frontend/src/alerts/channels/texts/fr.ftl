tellMe = Me prévenir quand
tellMeHint = Sur chaque appareil, par e-mail et dans ta messagerie. Ce qui arrive à ta place t’est toujours signalé.
group-turns = c’est à moi de jouer ou de voter
group-plans = je peux planifier, ou mon plan n’est plus valable
group-reminders = mon temps est presque écoulé
group-nudges = quelqu’un me fait signe
group-results = une partie se termine
group-invitations = on m’invite, ou une soirée jeux commence

email = E-mail
emailHint =
    Pour savoir quand c’est ton tour, et revenir si ce navigateur t’oublie. Aucun autre joueur ne voit l’adresse.
address = Adresse e-mail
sendCode = Envoyer un code
codeSent = Un code a été envoyé à { $address }.
code = Code reçu par e-mail
confirm = Confirmer
confirmed = Ton adresse est confirmée.
sendAgain = Le renvoyer
sentAgain = Un nouveau code a été envoyé.
otherAddress = Changer d’adresse
isConfirmed = Tu peux te connecter avec { $address }.
byMail = Me prévenir par e-mail
byMailHint = Une minute après tes appareils, et seulement si tu n’as pas regardé entre-temps.
lastError = Le dernier message n’est pas passé : { $error }
removeEmail = Retirer l’adresse
removeEmailTitle = Retirer { $address } ?
removeEmailMeans = Tu ne recevras plus d’e-mails et ne pourras plus te connecter avec cette adresse.
remove = Retirer
unsubscribeTitle = Ne plus recevoir d’e-mails sur tes parties ?
unsubscribeMeans = Tu pourras toujours te connecter avec ton adresse.
unsubscribe = Me désabonner
unsubscribed = Désabonnement confirmé
unsubscribedHint = Tu peux réactiver les e-mails sur ta page de profil.

webhook = Messagerie
webhookHint = Reçois tes notifications dans Discord, Slack, Telegram ou ntfy.
clubWebhookHint =
    Publie les résultats, les soirées jeux et les tours des parties en différé dans la messagerie de ton groupe.
    Quiconque la lit peut regarder ces tables.
service = Service
howTo-discord = Dans les paramètres du salon, choisis Intégrations, puis Webhooks, et copie l’adresse du webhook.
howTo-slack = Ajoute un webhook entrant à une application Slack, et copie son adresse.
howTo-telegram = Crée un bot avec BotFather. L’adresse est api.telegram.org/botTOKEN/sendMessage?chat_id=CHAT.
howTo-ntfy = Abonne-toi à un sujet impossible à deviner. L’adresse est ntfy.sh/SUJET.
webhookAddress = Adresse du webhook
connect = Connecter
postsTo = Les messages vont à { $service }, sur { $host }. L’adresse complète ne sera plus affichée.
switchedOff = { $service } a été désactivé, car il refusait les messages. Un test réussi le réactive.
sendTest = Envoyer un test
testArrived = Le message de test a été publié.
testFailed = Le message de test n’est pas passé.
disconnect = Déconnecter
disconnectTitle = Déconnecter { $service } ?
disconnectMeans = Pour le reconnecter, il te faudra son adresse.
