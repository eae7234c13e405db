export default { serverExternalPackages: ["sparloop"] };
