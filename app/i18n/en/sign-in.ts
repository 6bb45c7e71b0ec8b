export const signIn = {
  reset: {
    ways: "How to reach you",
    way: { sms: "By text message", email: "By email" },
    intro: {
      sms: "Enter the mobile on your account, and we will text you a code.",
      email: "Enter the email on your account, and we will send you a link.",
    },
    send: { sms: "Send the code", email: "Send the link" },
    demo: "This demo sends nothing. The message is printed in the server’s log.",
    linkSent: "If that email has an account, a link is on its way. It works for {{life}}. Check your junk folder too.",
    codeSent: "If that number has an account, a code is on its way. It works for {{life}}.",
    code: "Code",
    codeHint: "{{codeDigits}} digits",
    askAgain: "Ask for a new code",
    stuck: "Nothing arrives?",
    title: "Choose a new password",
    signsOut: "You will be logged in here, and logged out everywhere else.",
    save: "Save and log in",
  },
  google: {
    phoneTitle: "One more step",
    phoneIntro: "We need a phone number for your orders.",
    continuingAs: "Your Google account",
    linkTitle: "You already have an account",
    linkIntro: {
      email: "An account here has this email. Enter its password once, and Google will log you in from then on.",
      phone: "An account here has that phone. Enter its password once, and Google will log you in from then on.",
    },
    link: "Link and log in",
    otherPhone: "Use another number",
  },
  noPassword: {
    intro: "Your account has no password yet. With one, you can also log in by your phone number.",
    set: "Set a password",
    deletionUnderstood: "I understand that this cannot be undone",
  },
} as const;

export const signInProblems = {
  resetCodeRequired: "Enter the code",
  resetCodeInvalid: "The code is {{max}} digits",
  resetCodeWrong: "That is not the code we sent",
  resetCodeSpent: "This code has expired, or was tried too often. Ask for a new one.",
  googleFailed: "Logging in with Google did not work. Try again, or use your phone number.",
  googleUnverified: "Google has not confirmed that account’s email. Please use your phone number.",
  linkPasswordWrong: "That is not the account’s password",
  deletionUnconfirmed: "Tick the box to delete your account",
} as const;
